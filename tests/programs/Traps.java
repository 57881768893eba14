package kakao.y2021;

import java.util.*;

public class Escape {
    public int solution(int n, int start, int end, int[][] roads, int[] traps) {
        System.out.print("rooms: " + n);
        int[] bit = new int[n + 1];
        for (int i = 0; i < traps.length; i++) bit[traps[i]] = 1 << i;
        List<List<int[]>> touching = new ArrayList<>();
        for (int i = 0; i <= n; i++) touching.add(new ArrayList<>());
        for (int[] road : roads) for (int side = 0; side < 2; side++) touching.get(road[side]).add(road);
        boolean[][] done = new boolean[n + 1][1024];
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        for (int[] at = {0, start, 0}; ; at = queue.poll()) {
            if (at[1] == end) return at[0];
            if (done[at[1]][at[2]]) continue;
            done[at[1]][at[2]] = true;
            for (int[] road : touching.get(at[1])) {
                int to = road[((at[2] & bit[road[0]]) == 0) == ((at[2] & bit[road[1]]) == 0) ? 1 : 0];
                if (to != at[1]) queue.add(new int[] {at[0] + road[2], to, at[2] ^ bit[to]});
            }
        }
    }
}
