// The baseline for written games: memoised recursion, as it is usually written. It prints one pile's nim-value.
#include <algorithm>
#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>

enum Game { WYTHOFF, SHEET, FIBONACCI, RACE };
static std::unordered_map<long long, int> known;

template <Game game> int value(long long a, long long b) {
    auto found = known.find(a << 32 | b);
    if (found != known.end()) return found->second;
    auto of = value<game>;
    std::vector<int> options;
    if (game == WYTHOFF) {
        for (int k = 1; k <= a; k++) options.push_back(of(a - k, b));
        for (int k = 1; k <= b; k++) options.push_back(of(a, b - k));
        for (int k = 1; k <= std::min(a, b); k++) options.push_back(of(a - k, b - k));
    } else if (game == SHEET) {
        for (int k = 1; k < a; k++) options.push_back(of(k, b) ^ of(a - k, b));
        for (int k = 1; k < b; k++) options.push_back(of(a, k) ^ of(a, b - k));
    } else if (game == FIBONACCI) {
        for (long long k = 1; k <= std::min(a, b); k++) options.push_back(of(a - k, std::min(2 * k, a - k)));
    } else if (a + b < 1500) {
        options = {of(a + 1, b), of(a, b + 1), of(2 * a, b), of(a, 2 * b)};
    }
    std::vector<char> is_option(options.size() + 1);
    for (size_t option : options) {
        if (option < is_option.size()) is_option[option] = true;
    }
    return known[a << 32 | b] = std::find(is_option.begin(), is_option.end(), false) - is_option.begin();
}

int main(int, char **arguments) {
    std::string game = arguments[1];
    auto of = game == "wythoff" ? value<WYTHOFF> : game == "sheet" ? value<SHEET> : game == "race" ? value<RACE> : value<FIBONACCI>;
    printf("%d\n", of(std::stoll(arguments[2]), std::stoll(arguments[3])));
}
