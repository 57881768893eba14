package programmers.level4

import java.util.PriorityQueue

class `미로 탈출` {
    data class Visit(val time: Int, val room: Int, val fired: Int)

    fun solution(n: Int, start: Int, end: Int, roads: Array<IntArray>, traps: IntArray): Int {
        println("rooms: $n")
        val bit = IntArray(n + 1) { if (it in traps) 1 shl traps.indexOf(it) else 0 }
        val touching = List(n + 1) { room -> roads.filter { it[0] == room || it[1] == room } }
        val done = Array(n + 1) { BooleanArray(1024) }
        val queue = PriorityQueue<Visit>(compareBy { it.time }).apply { add(Visit(0, start, 0)) }
        while (true) {
            val (time, room, fired) = queue.poll()
            if (room == end) return time
            if (done[room][fired]) continue
            done[room][fired] = true
            for ((a, b, cost) in touching[room]) {
                val to = if ((fired and bit[a] == 0) == (fired and bit[b] == 0)) b else a
                if (to != room) queue.add(Visit(time + cost, to, fired xor bit[to]))
            }
        }
    }
}

fun main() = println(`미로 탈출`().solution(2, 1, 2, arrayOf(intArrayOf(1, 2, 7)), intArrayOf()))
