/* The baseline for files of stones: Timus 1087 by a forward sieve, which marks the wins above each losing pile. */
#include <stdio.h>
#include <string.h>

enum { LARGEST_PILE = 10000, MOST_MOVES = 50 };

int main(void) {
    /* Twice the largest pile, so that marking needs no test of the bound. */
    static char wins[2 * LARGEST_PILE + 1];
    int n, m, moves[MOST_MOVES];
    while (scanf("%d %d", &n, &m) == 2) {
        if (n < 0 || n > LARGEST_PILE || m > MOST_MOVES) return 1;
        for (int i = 0; i < m; i++) {
            if (scanf("%d", &moves[i]) != 1 || moves[i] < 1 || moves[i] > LARGEST_PILE) return 1;
        }
        memset(wins, 0, n + 1);
        for (int pile = 1; pile <= n; pile++) {
            if (wins[pile]) continue;
            for (int i = 0; i < m; i++) wins[pile + moves[i]] = 1;
        }
        puts(n == 0 || wins[n] ? "1" : "2");
    }
    return 0;
}
