// Calls a Kotlin solution in one of the classes named as arguments; see harness.py.
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

object StatemazeHarness {
    @JvmStatic
    fun main(classes: Array<String>) {
        val input = java.io.StreamTokenizer(java.io.InputStreamReader(System.`in`))
        fun next(): Int = input.apply { nextToken() }.nval.toInt()
        val (n, start, end, roadCount, trapCount) = IntArray(5) { next() }
        val roads = Array(roadCount) { IntArray(3) { next() } }
        val traps = IntArray(trapCount) { next() }
        for (name in classes) {
            for (method in Class.forName(name).declaredMethods) {
                if (method.name != "solution" || method.parameterCount != 5) continue
                val owner =
                    if (Modifier.isStatic(method.modifiers)) null
                    else method.declaringClass.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
                method.isAccessible = true
                try {
                    val answer = method.invoke(owner, n, start, end, roads, traps)
                    println(StringBuilder("\nstatemaze answer: ").append(answer))
                    return
                } catch (failure: InvocationTargetException) {
                    throw failure.targetException
                }
            }
        }
        System.err.println("there is no function solution(n, start, end, roads, traps)")
        System.exit(86)
    }
}
