// The plain programs that a contest programmer would write in place of each question. Each prints its part of our answer.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <vector>
using std::max;
using std::min;
using std::vector;

static const int MANY_MOVES[] = {9,   11,  13,  16,  51,  72,  75,  77,  84,  89,  104,  110,  112,
                                 124, 135, 148, 156, 171, 176, 186, 209, 211, 249, 9728, 9756, 9864};

// Finds a distance from those of the options. Under `normal`, a position is lost exactly when its distance is even.
struct Best {
    int quickest_win = 1 << 30, longest = -1;
    void add(int option) {
        if (option % 2 == 0) quickest_win = min(quickest_win, option);
        longest = max(longest, option);
    }
    int distance() const { return 1 + (quickest_win < 1 << 30 ? quickest_win : longest); }
};

static void print_winner(bool first_wins) { puts(first_wins ? "first" : "second"); }

// Multiplication by 2 to 9, up to n.

static void multiplication_distance(int n) {
    std::map<long, int> known;
    std::function<int(long)> distance = [&](long p) {
        if (p >= n) return 0;
        if (known.count(p)) return known[p];
        Best best;
        for (int k = 2; k <= 9; k++) best.add(distance(p * k));
        return known[p] = best.distance();
    };
    printf("%d\n", distance(1));
}

static void multiplication_bands(int n) {
    vector<char> wins(n);
    for (long p = n - 1; p >= 1; p--) {
        for (int k = 2; k <= 9; k++) wins[p] |= p * k >= n || !wins[p * k];
    }
    printf("from,to,outcome\r\n");
    for (int p = 1, first = 1; p < n; p++) {
        if (p + 1 < n && wins[p + 1] == wins[p]) continue;
        printf("%d,%d,%c\r\n", first, p, "LW"[int(wins[p])]);
        first = p + 1;
    }
}

// Stones, with the many moves unless it says otherwise.

static vector<char> stones_wins(int n) {
    vector<char> wins(n + 10000);
    for (int pile = 0; pile <= n; pile++) {
        if (wins[pile]) continue;
        for (int k : MANY_MOVES) wins[pile + k] = 1;
    }
    wins.resize(n + 1);
    return wins;
}

static void stones_winner(int n) { print_winner(stones_wins(n)[n]); }

static void stones_losing(int n) {
    vector<char> wins = stones_wins(n);
    printf("%ld\n", std::count(wins.begin(), wins.end(), 0));
}

static vector<int> stones_distances(int n) {
    vector<int> distances(n + 1);
    for (int pile = 0; pile <= n; pile++) {
        Best best;
        for (int k : MANY_MOVES) {
            if (k <= pile) best.add(distances[pile - k]);
        }
        distances[pile] = best.distance();
    }
    return distances;
}

static void stones_distance(int n) { printf("%d\n", stones_distances(n)[n]); }

static void print_distance_table(const vector<int> &distances) {
    printf("pile,outcome,distance\r\n");
    for (size_t pile = 0; pile < distances.size(); pile++) {
        printf("%zu,%c,%d\r\n", pile, "LW"[distances[pile] % 2], distances[pile]);
    }
}

static void stones_distance_table(int n) { print_distance_table(stones_distances(n - 1)); }

static vector<int> stones_values(int count) {
    vector<int> values(count);
    for (int pile = 0; pile < count; pile++) {
        unsigned seen = 0;
        for (int k : MANY_MOVES) {
            if (k <= pile) seen |= 1u << values[pile - k];
        }
        values[pile] = __builtin_ctz(~seen);
    }
    return values;
}

static void print_value_table(const char *name, const vector<int> &values) {
    printf("%s,outcome,nim_value\r\n", name);
    for (size_t pile = 0; pile < values.size(); pile++) {
        printf("%zu,%c,%d\r\n", pile, values[pile] ? 'W' : 'L', values[pile]);
    }
}

static void stones_value_table(int n) { print_value_table("pile", stones_values(n)); }

static void stones_two_values(int n) {
    vector<int> values = stones_values(n + 1);
    printf("%d\n", values[n] ^ values[n / 2]);
}

// The period with the moves 13, 24, 42, 53 and `largest`, by Brent's method on a window of bits.
static void stones_period(int largest) {
    __extension__ using Window = unsigned __int128;
    Window moves = 0, window = 0, anchor = 0;
    for (int k : {13, 24, 42, 53, largest}) moves |= Window(1) << (k - 1);
    for (long period = 1, limit = 1;; period++) {
        window = (window << 1 | !(window & moves)) & ((Window(1) << largest) - 1);
        if (window == anchor) return void(printf("%ld\n", period));
        if (period == limit) anchor = window, limit *= 2, period = 0;
    }
}

// A move takes a square. This marks forward from the lost piles alone.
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

// Three piles of n, and a move takes 1, 3 or 4 from one of them.
static void three_piles_distance(int n) {
    int side = n + 1;
    vector<int> distances(side * side * side);
    for (int a = 0, at = 0; a <= n; a++) {
        for (int b = 0; b <= n; b++) {
            for (int c = 0; c <= n; c++, at++) {
                Best best;
                for (int k : {1, 3, 4}) {
                    if (k <= a) best.add(distances[at - k * side * side]);
                    if (k <= b) best.add(distances[at - k * side]);
                    if (k <= c) best.add(distances[at - k]);
                }
                distances[at] = best.distance();
            }
        }
    }
    printf("%d\n", distances.back());
}

// Splitting games.

static vector<int> grundy_values(int count) {
    vector<int> values(count), seen(1024, -1);
    for (int pile = 0; pile < count; pile++) {
        for (int part = 1; 2 * part < pile; part++) seen[values[part] ^ values[pile - part]] = pile;
        while (seen[values[pile]] == pile) values[pile]++;
    }
    return values;
}

static void grundy_winner(int n) { print_winner(grundy_values(n + 1)[n]); }

static void grundy_table(int n) { print_value_table("pile", grundy_values(n)); }

static void grundy_losing(int n) {
    vector<int> values = grundy_values(n + 1);
    printf("%ld\n", std::count(values.begin(), values.end(), 0));
}

// A position of Kayles is the sorted list of its rows.
static void kayles_distance(int n) {
    std::map<vector<int>, int> known;
    std::function<int(const vector<int> &)> distance = [&](const vector<int> &rows) {
        if (auto found = known.find(rows); found != known.end()) return found->second;
        Best best;
        for (size_t at = 0; at < rows.size(); at++) {
            if (at > 0 && rows[at] == rows[at - 1]) continue;
            for (int rest : {rows[at] - 1, rows[at] - 2}) {
                for (int part = 0; 2 * part <= rest; part++) {
                    vector<int> after = rows;
                    after.erase(after.begin() + at);
                    if (part > 0) after.push_back(part);
                    if (rest > part) after.push_back(rest - part);
                    std::sort(after.begin(), after.end());
                    best.add(distance(after));
                }
            }
        }
        return known[rows] = best.distance();
    };
    printf("%d\n", distance({n}));
}

// Races.

// A move takes 1, or halves the pile.
static vector<char> halving_wins(int largest) {
    vector<char> wins(largest + 1);
    for (int n = 1; n <= largest; n++) wins[n] = !wins[n - 1] || !wins[n / 2];
    return wins;
}

static void halving_winner(int n) { print_winner(halving_wins(n)[n]); }

static void halving_table(int count) {
    vector<int> distances(count);
    for (int n = 1; n < count; n++) {
        Best best;
        best.add(distances[n - 1]);
        best.add(distances[n / 2]);
        distances[n] = best.distance();
    }
    print_distance_table(distances);
}

// Two piles of 1 go up to `target`, by +1 and *2.
static void race_winner(int target) {
    char *wins = static_cast<char *>(calloc(size_t(target) * target, 1));
    auto loses = [&](int a, int b) { return a + b >= target || !wins[size_t(a) * target + b]; };
    for (int a = target - 1; a >= 1; a--) {
        for (int b = target - 1 - a; b >= 1; b--) {
            wins[size_t(a) * target + b] = loses(a + 1, b) || loses(a, b + 1) || loses(2 * a, b) || loses(a, 2 * b);
        }
    }
    print_winner(wins[target + 1]);
}

static void race_distance(int target) {
    int *distances = static_cast<int *>(calloc(size_t(target) * target, sizeof(int)));
    auto of = [&](int a, int b) { return a + b >= target ? 0 : distances[size_t(a) * target + b]; };
    for (int a = target - 1; a >= 1; a--) {
        for (int b = target - 1 - a; b >= 1; b--) {
            Best best;
            for (int option : {of(a + 1, b), of(a, b + 1), of(2 * a, b), of(a, 2 * b)}) best.add(option);
            distances[size_t(a) * target + b] = best.distance();
        }
    }
    printf("%d\n", distances[target + 1]);
}

// Written games.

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

static void wythoff_value(int n) { two_piles(n, true); }

static void near_diagonal_value(int n) { two_piles(n, false); }

// A move takes 1 to 3, but not what the last move took.
static void no_repeats_distance(int n) {
    vector<int> distances(4 * (n + 1));
    for (int pile = 1; pile <= n; pile++) {
        for (int last = 0; last <= 3; last++) {
            Best best;
            for (int k = 1; k <= min(pile, 3); k++) {
                if (k != last) best.add(distances[4 * (pile - k) + k]);
            }
            distances[4 * pile + last] = best.distance();
        }
    }
    printf("%d\n", distances[4 * n]);
}

// A move takes one of the pile's digits.
static vector<char> digits_wins(int largest) {
    vector<char> wins(largest + 1);
    for (int n = 1; n <= largest; n++) {
        for (int rest = n; rest > 0; rest /= 10) wins[n] |= rest % 10 && !wins[n - rest % 10];
    }
    return wins;
}

static void digits_winner(int n) { print_winner(digits_wins(n)[n]); }

// Whether that game is lost on exactly the multiples of 10.
static void digits_check(int largest) {
    vector<char> wins = digits_wins(largest);
    bool holds = true;
    for (int n = 0; n <= largest; n++) holds &= !wins[n] == (n % 10 == 0);
    puts(holds ? "True" : "False");
}

// A move takes a divisor of the pile, but not all of it.
static void divisors_losing(int largest) {
    vector<char> wins(largest + 1);
    for (int n = 2; n <= largest; n++) {
        for (int d = 1; d * d <= n && !wins[n]; d++) wins[n] = n % d == 0 && (!wins[n - d] || (d > 1 && !wins[n - n / d]));
    }
    printf("%ld\n", std::count(wins.begin(), wins.end(), 0));
}

// A move takes 1, or the pile's square root, rounded down.
static void root_table(int count) {
    vector<int> values(count);
    for (int n = 1; n < count; n++) {
        values[n] = __builtin_ctz(~(1 << values[n - 1] | 1 << values[n - int(sqrt(n))]));
    }
    print_value_table("n", values);
}

// Files of piles, none above `largest`.

template <class Value>
static void answer_file(const vector<Value> &wins) {
    for (int n; scanf("%d", &n) == 1;) puts(wins[n] ? "1" : "2");
}

static void stones_file(int largest) { answer_file(stones_wins(largest)); }

static void grundy_file(int largest) { answer_file(grundy_values(largest + 1)); }

static void halving_file(int largest) { answer_file(halving_wins(largest)); }

static void digits_file(int largest) { answer_file(digits_wins(largest)); }

int main(int, char **arguments) {
#define NAMED(program) {#program, program}
    const std::map<std::string, void (*)(int)> programs = {
        NAMED(multiplication_distance), NAMED(multiplication_bands), NAMED(stones_winner), NAMED(stones_losing),
        NAMED(stones_distance), NAMED(stones_distance_table), NAMED(stones_value_table), NAMED(stones_two_values),
        NAMED(stones_period), NAMED(squares_distance), NAMED(three_piles_distance), NAMED(grundy_winner),
        NAMED(grundy_table), NAMED(grundy_losing), NAMED(kayles_distance), NAMED(halving_winner), NAMED(halving_table),
        NAMED(race_winner), NAMED(race_distance), NAMED(wythoff_value), NAMED(near_diagonal_value),
        NAMED(no_repeats_distance), NAMED(digits_winner), NAMED(digits_check), NAMED(divisors_losing),
        NAMED(root_table), NAMED(stones_file), NAMED(grundy_file), NAMED(halving_file), NAMED(digits_file),
    };
    programs.at(arguments[1])(atoi(arguments[2]));
}
