// Calls a Java solution in one of the classes named as arguments; see calls.py.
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

    static int[] numbers(int count) throws java.io.IOException {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) numbers[i] = next();
        return numbers;
    }

    static Object argument(char depth) throws java.io.IOException {
        if (depth == '0') return next();
        if (depth == '1') return numbers(next());
        int[][] lists = new int[next()][];
        int columns = next();
        for (int i = 0; i < lists.length; i++) lists[i] = numbers(columns);
        return lists;
    }

    public static void main(String[] classes) throws Throwable {
        String depths = "$depths";
        Object[] arguments = new Object[depths.length()];
        for (int i = 0; i < arguments.length; i++) arguments[i] = argument(depths.charAt(i));
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                if (!method.getName().equals("solution") || method.getParameterCount() != arguments.length) continue;
                Object owner = null;
                if (!Modifier.isStatic(method.getModifiers())) {
                    java.lang.reflect.Constructor<?> maker = method.getDeclaringClass().getDeclaredConstructors()[0];
                    maker.setAccessible(true);
                    // An inner class asks for its outer object, and seldom uses it.
                    owner = maker.newInstance(new Object[maker.getParameterCount()]);
                }
                method.setAccessible(true);
                try {
                    Object answer = method.invoke(owner, arguments);
                    System.out.println("\nstatemaze answer: ".concat(String.valueOf(answer)));
                    return;
                } catch (InvocationTargetException failure) {
                    throw failure.getCause();
                }
            }
        }
        System.err.println("there is no method $signature");
        System.exit(86);
    }
}
