/* A student's answer to any of the judges, in C that is C++ too. The facts of one replace the comment below. */
#include <stdio.h>
#include <string.h>

// THE JUDGE
#define FAR 100000000
#define IS(fact, word) (strcmp(fact, word) == 0)

struct State { int row, column, keys, steps; };
const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
char grid[301][302];
int rows, columns, limit, values[26];

int bit_of(char tile) {
    const char *letters = LETTERS, *found = strchr(letters, tile);
    return found ? 1 << (found - letters) : 0;
}
int door_of(char tile) { return tile >= 'A' && tile <= 'Z' ? bit_of(tile + 32) : 0; }
int is_open(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] != WALL[0]; }

struct State queue[100 * 100 * 1024];
char seen[100 * 100 * 1024];

int fewest_steps(void) {
    int head = 0, tail = 0, wanted = IS(GOAL, "keys") ? 0 : -1;
    memset(seen, 0, rows * columns << strlen(LETTERS));
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            struct State first = {r, c, 0, 0};
            if (grid[r][c] == START[0]) queue[tail++] = first;
            wanted |= bit_of(grid[r][c]);
        }
    while (head < tail && queue[head].steps < limit) {
        struct State at = queue[head++];
        if (grid[at.row][at.column] == EXIT[0] || at.keys == wanted) return at.steps;
        for (int way = 0; way < 4; way++) {
            int r = at.row + DOWN[way], c = at.column + RIGHT[way];
            if (!is_open(r, c) || door_of(grid[r][c]) & ~at.keys) continue;
            struct State after = {r, c, at.keys | bit_of(grid[r][c]), at.steps + 1};
            char *mark = &seen[(after.keys * rows + r) * columns + c];
            if (!*mark) *mark = 1, queue[tail++] = after;
        }
    }
    return -1;
}

/* The items, then the starts, then the exit; how far apart they are, and the keys needed on the way. */
int stops, items, walkers, stop_row[32], stop_column[32], apart[32][32], needs[32][32];

void add_stops(char tile) {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (grid[r][c] == tile) stop_row[stops] = r, stop_column[stops++] = c;
}

void measure(void) {
    stops = 0;
    for (const char *letters = LETTERS, *letter = letters; *letter; letter++)
        if (letter == letters || letter[-1] != *letter) add_stops(*letter);
    items = stops, add_stops(START[0]), walkers = stops - items, add_stops(EXIT[0]);
    for (int from = 0; from < stops; from++) {
        static int distance[300][300], passed[300][300];
        int tail = 0;
        struct State first = {stop_row[from], stop_column[from], 0, 0};
        for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) distance[r][c] = FAR;
        distance[first.row][first.column] = passed[first.row][first.column] = 0;
        queue[tail++] = first;
        for (int head = 0; head < tail; head++)
            for (int way = 0; way < 4; way++) {
                struct State at = queue[head];
                int r = at.row + DOWN[way], c = at.column + RIGHT[way];
                if (!is_open(r, c) || distance[r][c] < FAR) continue;
                char left = grid[at.row][at.column];
                struct State after = {r, c, at.keys | bit_of(left) | door_of(left), at.steps + 1};
                distance[r][c] = after.steps, passed[r][c] = after.keys, queue[tail++] = after;
            }
        for (int to = 0; to < stops; to++) {
            apart[from][to] = distance[stop_row[to]][stop_column[to]];
            needs[from][to] = passed[stop_row[to]][stop_column[to]];
        }
    }
}

int shortest[1 << 18][19];

int best_order(void) {
    int best = -1, all = (1 << items) - 1;
    for (int taken = 0; taken <= all; taken++) for (int last = 0; last <= items; last++) shortest[taken][last] = FAR;
    shortest[0][items] = 0;
    for (int taken = 0; taken <= all; taken++) {
        int score = 0;
        for (int item = 0; item < items; item++) if (taken >> item & 1) score += values[item];
        for (int last = 0; last <= items; last++) {
            int walked = shortest[taken][last], total = walked + (IS(GOAL, "keys") ? 0 : apart[last][stops - 1]);
            if (total > limit) continue;
            if (*SCORED && score > best) best = score;
            if (!*SCORED && taken == all && (best < 0 || total < best)) best = total;
            for (int item = 0; item < items; item++) {
                int *after = &shortest[taken | 1 << item][item];
                if (!(taken >> item & 1) && walked + apart[last][item] < *after) *after = walked + apart[last][item];
            }
        }
    }
    return best;
}

#define SLOTS 4000037
long long memo_state[SLOTS];
int memo_steps[SLOTS];

/* Five bits of `places` hold each walker's stop. */
int open_vault(int places, int held) {
    if (held == (1 << items) - 1) return 0;
    long long state = ((long long)places << 26 | held) + 1;
    int slot = state % SLOTS, best = FAR;
    while (memo_state[slot] && memo_state[slot] != state) slot = (slot + 1) % SLOTS;
    if (memo_state[slot]) return memo_steps[slot];
    memo_state[slot] = state;
    for (int walker = 0; walker < walkers; walker++)
        for (int key = 0, at = places >> 5 * walker & 31; key < items; key++)
            if (!(held >> key & 1) && apart[at][key] < FAR && !(needs[at][key] & ~held)) {
                int steps = apart[at][key] + open_vault(places ^ (at ^ key) << 5 * walker, held | 1 << key);
                if (steps < best) best = steps;
            }
    return memo_steps[slot] = best;
}

int read_row(char *row) { return scanf("%*[][\",\r\n ]") != EOF && scanf("%[^][\",\r\n ]", row) == 1; }

int read_case(void) {
    int jewels = 0;
    limit = FAR - 1, rows = 0;
    for (const char *field = HEADER; *field; field++)
        if (scanf("%d", *field == 'r' ? &rows : *field == 'c' ? &columns : *field == 't' ? &limit : &jewels) != 1)
            return 0;
    for (int item = 0; item < 26; item++) values[item] = 1;
    for (int item = 0; item < jewels; item++) scanf("%d", &values[item]);
    for (int r = 0; r < rows; r++) read_row(grid[r]);
    while (!*HEADER && read_row(grid[rows])) columns = strlen(grid[rows++]);
    return rows;
}

int main(void) {
    if (*COUNTED) scanf("%*d");
    for (int number = 1; read_case(); number++) {
        int answer, places = 0;
        if (IS(SEARCH, "cells")) {
            answer = fewest_steps();
        } else {
            measure();
            for (int walker = 0; walker < walkers; walker++) places |= (items + walker) << 5 * walker;
            answer = IS(SEARCH, "vault") ? open_vault(places, 0) : best_order();
        }
        if (*COUNTED) printf("%sCase %d:\n", number > 1 ? "\n" : "", number);
        printf(answer < 0 ? IMPOSSIBLE "\n" : SOLVED "\n", answer);
    }
    return 0;
}
