// The baselines for the general searches: the arrays that a contest programmer would write. Each prints one answer.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using std::max;
using std::min;
using std::vector;

// A race of two piles of 1 to `target`, by +1 and *2. Prints whether the first player wins.
static void race_winner(int target) {
    char *wins = static_cast<char *>(calloc(size_t(target) * target, 1));
    auto loses = [&](int a, int b) { return a + b >= target || !wins[size_t(a) * target + b]; };
    for (int a = target - 1; a >= 1; a--) {
        for (int b = target - 1 - a; b >= 1; b--) {
            wins[size_t(a) * target + b] = loses(a + 1, b) || loses(a, b + 1) || loses(2 * a, b) || loses(a, 2 * b);
        }
    }
    puts(wins[target + 1] ? "first" : "second");
}

// The same, and prints the distance. Under the rule `normal`, a position is lost exactly when its distance is even.
static void race_distance(int target) {
    int *distances = static_cast<int *>(calloc(size_t(target) * target, sizeof(int)));
    auto of = [&](int a, int b) { return a + b >= target ? 0 : distances[size_t(a) * target + b]; };
    for (int a = target - 1; a >= 1; a--) {
        for (int b = target - 1 - a; b >= 1; b--) {
            int quickest_win = 1 << 30, longest = 0;
            for (int option : {of(a + 1, b), of(a, b + 1), of(2 * a, b), of(a, 2 * b)}) {
                if (option % 2 == 0) quickest_win = min(quickest_win, option);
                longest = max(longest, option);
            }
            distances[size_t(a) * target + b] = 1 + (quickest_win < 1 << 30 ? quickest_win : longest);
        }
    }
    printf("%d\n", distances[target + 1]);
}

// The distance of `n` stones when a move takes a square, by marking forward from the lost piles alone.
static void squares_distance(int n) {
    vector<int> distances(n + 1);
    for (int pile = 0; pile <= n; pile++) {
        if (distances[pile]) continue;
        for (int k = 1; k * k <= pile; k++) distances[pile] = max(distances[pile], distances[pile - k * k] + 1);
        for (int k = 1; k * k <= n - pile; k++) {
            int &above = distances[pile + k * k];
            if (!above || above > distances[pile] + 1) above = distances[pile] + 1;
        }
    }
    printf("%d\n", distances[n]);
}

// The nim-value of (n,n), in Wythoff's game or with the moves (a-k,b-l) for which k and l differ by less than 3.
static void two_piles(int n, bool is_wythoff) {
    vector<vector<int>> values(n + 1, vector<int>(n + 1));
    vector<int> seen(8 * n + 8);
    int pile = 0;
    for (int a = 0; a <= n; a++) {
        for (int b = 0; b <= n; b++) {
            pile++;
            if (is_wythoff) {
                for (int k = 1; k <= a; k++) seen[values[a - k][b]] = pile;
                for (int k = 1; k <= b; k++) seen[values[a][b - k]] = pile;
                for (int k = 1; k <= min(a, b); k++) seen[values[a - k][b - k]] = pile;
            } else {
                for (int k = 1; k <= a; k++) {
                    for (int l = 1; l <= b; l++) {
                        if (abs(k - l) < 3) seen[values[a - k][b - l]] = pile;
                    }
                }
            }
            while (seen[values[a][b]] == pile) values[a][b]++;
        }
    }
    printf("%d\n", values[n][n]);
}

// The distance of `n` stones when a move takes 1 to 3, but not what the last move took.
static void no_repeats(int n) {
    vector<int> distances(4 * (n + 1));
    for (int pile = 1; pile <= n; pile++) {
        for (int last = 0; last <= 3; last++) {
            int quickest_win = 1 << 30, longest = -1;
            for (int k = 1; k <= min(pile, 3); k++) {
                if (k == last) continue;
                int option = distances[4 * (pile - k) + k];
                if (option % 2 == 0) quickest_win = min(quickest_win, option);
                longest = max(longest, option);
            }
            distances[4 * pile + last] = 1 + (quickest_win < 1 << 30 ? quickest_win : longest);
        }
    }
    printf("%d\n", distances[4 * n]);
}

// Who wins each pile of a file, none above `largest`, when a move takes 1 or halves the pile.
static void halving_file(int largest) {
    vector<char> wins(largest + 1);
    for (int n = 1; n <= largest; n++) wins[n] = !wins[n - 1] || !wins[n / 2];
    for (int n; scanf("%d", &n) == 1;) puts(wins[n] ? "1" : "2");
}

int main(int, char **arguments) {
    std::string question = arguments[1];
    int size = atoi(arguments[2]);
    if (question == "race_winner") race_winner(size);
    if (question == "race_distance") race_distance(size);
    if (question == "squares_distance") squares_distance(size);
    if (question == "wythoff" || question == "near_diagonal") two_piles(size, question == "wythoff");
    if (question == "no_repeats") no_repeats(size);
    if (question == "halving_file") halving_file(size);
}
