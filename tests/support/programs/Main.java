/* A student's answer to any of the judges. The facts of one take the place of the comment below. */
import java.util.*;

public class Main {
    // THE JUDGE
    static final int FAR = 100_000_000;
    static final int[] DOWN = {1, 0, -1, 0}, RIGHT = {0, 1, 0, -1};
    static List<String> grid;
    static int rows, columns, limit, items, walkers;
    static int[] values;
    static int[][] apart, needs;
    static Map<Long, Integer> memo = new HashMap<>();

    static char tile(int r, int c) { return grid.get(r).charAt(c); }
    static int bitOf(int tile) { return LETTERS.indexOf(tile) < 0 ? 0 : 1 << LETTERS.indexOf(tile); }
    static int doorOf(char tile) { return Character.isUpperCase(tile) ? bitOf(tile + 32) : 0; }
    static boolean isOpen(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < columns && tile(r, c) != WALL.charAt(0);
    }

    static List<int[]> places(String tiles) {
        List<int[]> found = new ArrayList<>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++)
                if (tiles.indexOf(tile(r, c)) >= 0) found.add(new int[] {r, c, 0, 0});
        found.sort(Comparator.comparing(place -> tile(place[0], place[1])));
        return found;
    }

    static int fewestSteps() {
        int wanted = GOAL.equals("keys") ? (1 << places(LETTERS).size()) - 1 : -1;
        boolean[][][] seen = new boolean[rows][columns][1 << LETTERS.length()];
        Deque<int[]> queue = new ArrayDeque<>(places(START));
        while (!queue.isEmpty() && queue.peek()[3] < limit) {
            int[] at = queue.poll();
            if (tile(at[0], at[1]) == EXIT.charAt(0) || at[2] == wanted) return at[3];
            for (int way = 0; way < 4; way++) {
                int r = at[0] + DOWN[way], c = at[1] + RIGHT[way];
                if (!isOpen(r, c) || (doorOf(tile(r, c)) & ~at[2]) != 0) continue;
                int keys = at[2] | bitOf(tile(r, c));
                if (!seen[r][c][keys]) queue.add(new int[] {r, c, keys, at[3] + 1});
                seen[r][c][keys] = true;
            }
        }
        return -1;
    }

    /** Between the items, the starts and the exit, in that order. */
    static void measure() {
        List<int[]> stops = places(LETTERS);
        items = stops.size();
        walkers = places(START).size();
        stops.addAll(places(START));
        stops.addAll(places(EXIT));
        apart = new int[stops.size()][stops.size()];
        needs = new int[stops.size()][stops.size()];
        for (int from = 0; from < stops.size(); from++) {
            int[][][] found = new int[rows][columns][];
            Deque<int[]> queue = new ArrayDeque<>(List.of(stops.get(from)));
            found[queue.peek()[0]][queue.peek()[1]] = queue.peek();
            for (int[] at; (at = queue.poll()) != null; )
                for (int way = 0; way < 4; way++) {
                    int r = at[0] + DOWN[way], c = at[1] + RIGHT[way];
                    char left = tile(at[0], at[1]);
                    if (isOpen(r, c) && found[r][c] == null)
                        queue.add(found[r][c] = new int[] {r, c, at[2] | bitOf(left) | doorOf(left), at[3] + 1});
                }
            for (int to = 0; to < stops.size(); to++) {
                int[] way = found[stops.get(to)[0]][stops.get(to)[1]];
                apart[from][to] = way == null ? FAR : way[3];
                needs[from][to] = way == null ? -1 : way[2];
            }
        }
    }

    static int bestOrder() {
        int best = -1, all = (1 << items) - 1;
        int[][] shortest = new int[all + 1][items + 1];
        for (int[] row : shortest) Arrays.fill(row, FAR);
        shortest[0][items] = 0;
        for (int taken = 0; taken <= all; taken++) {
            int score = 0;
            for (int item = 0; item < items; item++) score += (taken >> item & 1) * values[item];
            for (int last = 0; last <= items; last++) {
                int walked = shortest[taken][last];
                int total = walked + (GOAL.equals("keys") ? 0 : apart[last][apart.length - 1]);
                if (total > limit) continue;
                if (!SCORED.isEmpty()) best = Math.max(best, score);
                else if (taken == all && (best < 0 || total < best)) best = total;
                for (int item = 0; item < items; item++) {
                    int[] after = shortest[taken | 1 << item];
                    if ((taken >> item & 1) == 0) after[item] = Math.min(after[item], walked + apart[last][item]);
                }
            }
        }
        return best;
    }

    /** Five bits of `places` hold each walker's stop. */
    static int openVault(int places, int held) {
        if (held == (1 << items) - 1) return 0;
        long state = (long) places << 32 | held * 31L;
        if (memo.containsKey(state)) return memo.get(state);
        int best = FAR;
        for (int walker = 0; walker < walkers; walker++)
            for (int key = 0, at = places >> 5 * walker & 31; key < items; key++)
                if ((held >> key & 1) == 0 && (needs[at][key] & ~held) == 0) {
                    int moved = places ^ (at ^ key) << 5 * walker;
                    best = Math.min(best, apart[at][key] + openVault(moved, held | 1 << key));
                }
        memo.put(state, best);
        return best;
    }

    public static void main(String[] arguments) throws Exception {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()), "[]\", \r\n");
        if (!COUNTED.isEmpty()) words.nextToken();
        for (int number = 1; words.hasMoreTokens(); number++) {
            Map<Character, Integer> header = new HashMap<>();
            for (char field : HEADER.toCharArray()) header.put(field, Integer.parseInt(words.nextToken()));
            rows = header.containsKey('r') ? header.get('r') : words.countTokens();
            limit = header.getOrDefault('t', FAR - 1);
            if (rows == 0) break;
            values = new int[26];
            for (int item = 0; item < 26; item++)
                values[item] = item < header.getOrDefault('M', 0) ? Integer.parseInt(words.nextToken()) : 1;
            grid = new ArrayList<>();
            while (grid.size() < rows) grid.add(words.nextToken());
            columns = grid.get(0).length();
            int places = 0;
            if (!SEARCH.equals("cells")) measure();
            for (int walker = 0; walker < walkers; walker++) places |= (items + walker) << 5 * walker;
            int answer = SEARCH.equals("cells") ? fewestSteps() : SEARCH.equals("vault") ? openVault(places, 0) : bestOrder();
            if (!COUNTED.isEmpty()) System.out.println((number > 1 ? "\n" : "") + "Case " + number + ":");
            System.out.println(answer < 0 ? IMPOSSIBLE : SOLVED.replace("%d", "" + answer));
        }
    }
}
