// Calls a Java solution in one of the classes named as arguments; see harness.py.
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

class StatemazeHarness {
    static final java.io.StreamTokenizer INPUT =
            new java.io.StreamTokenizer(new java.io.InputStreamReader(System.in));

    static int next() throws java.io.IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] classes) throws Throwable {
        int n = next(), start = next(), end = next();
        int[][] roads = new int[next()][];
        int[] traps = new int[next()];
        for (int i = 0; i < roads.length; i++) roads[i] = new int[] {next(), next(), next()};
        for (int i = 0; i < traps.length; i++) traps[i] = next();
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                if (!method.getName().equals("solution") || method.getParameterCount() != 5) continue;
                Object owner = null;
                if (!Modifier.isStatic(method.getModifiers())) {
                    java.lang.reflect.Constructor<?> maker = method.getDeclaringClass().getDeclaredConstructors()[0];
                    maker.setAccessible(true);
                    // An inner class asks for its outer object, and seldom uses it.
                    owner = maker.newInstance(new Object[maker.getParameterCount()]);
                }
                method.setAccessible(true);
                try {
                    Object answer = method.invoke(owner, n, start, end, roads, traps);
                    System.out.println("\nstatemaze answer: ".concat(String.valueOf(answer)));
                    return;
                } catch (InvocationTargetException failure) {
                    throw failure.getCause();
                }
            }
        }
        System.err.println("there is no method solution(n, start, end, roads, traps)");
        System.exit(86);
    }
}
