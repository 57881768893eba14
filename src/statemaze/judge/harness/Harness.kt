// Calls a Kotlin solution in one of the classes named as arguments; see calls.py.
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

object StatemazeHarness {
    @JvmStatic
    fun main(classes: Array<String>) {
        val input = java.io.StreamTokenizer(java.io.InputStreamReader(System.`in`))
        fun next(): Int = input.apply { nextToken() }.nval.toInt()
        val arguments = "$depths".map<Any> { depth ->
            val first = next()
            when (depth) {
                '0' -> first
                '1' -> IntArray(first) { next() }
                else -> next().let { columns -> Array(first) { IntArray(columns) { next() } } }
            }
        }.toTypedArray()
        for (name in classes) {
            for (method in Class.forName(name).declaredMethods) {
                if (method.name != "solution" || method.parameterCount != arguments.size) continue
                val owner =
                    if (Modifier.isStatic(method.modifiers)) null
                    else method.declaringClass.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
                method.isAccessible = true
                try {
                    val answer = method.invoke(owner, *arguments)
                    println(StringBuilder("\nstatemaze answer: ").append(answer))
                    return
                } catch (failure: InvocationTargetException) {
                    throw failure.targetException
                }
            }
        }
        System.err.println("there is no function $signature")
        System.exit(86)
    }
}
