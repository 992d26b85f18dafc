//! What to tell someone who wrote a spelling of another language, or of a textbook.
//!
//! Advice that is followed to the letter must give the game that was meant. So it shows brackets wherever the other
//! language ranks an operator differently.

pub const ASSIGNS_NOTHING: &str =
    "a move assigns nothing; write only what it becomes, so `n-1` in place of `n = n-1`, `n -= 1` or `n → n-1`";

/// Advice for a symbol or a word that has no meaning where it stands.
pub fn advice_for(token: &str) -> Option<&'static str> {
    let is_garbled = |letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER;
    Some(match &*token.to_lowercase() {
        "else" | "?" | "then" => "there is no `x if c else y`; write two moves, `x if c; y if not (c)`",
        "range" => {
            "there is no range(); a range includes both ends, so range(1, n) is `1..n-1`, and range(n) is `0..n-1`"
        }
        ".." | "..." | "..=" | "…" | "to" => {
            "a range has two dots and no brackets, and includes both ends, as in `n-k for k in 1..3`"
        }
        "..<" => "a range includes both ends, so 1..<n is `1..n-1`",
        "downto" => "a range goes upward, so n downto 1 is `1..n`",
        "step" | "by" => "a range goes up by 1; to go from 1 in steps of 3, write `for k in 1..n if (k-1) % 3 == 0`",
        "where" | "when" | "while" => "a condition starts with `if`, and follows its move, as in `n-1 if n > 2`",
        "." => "numbers are whole; write `n*3//2` for one and a half times n, rounded down, and `1..3` for a range",
        "--" | "++" => "there is no `--` or `++`; write `n-1` or `n+1`, or `- -n` with a space to negate twice",
        ":=" | "<<=" | ">>=" | "+=" | "-=" | "*=" | "/=" | "^=" | "|=" | "->" | "→" | "←" | "↦" => {
            ASSIGNS_NOTHING
        }
        "&&" | "∧" => "write `and`",
        "||" | "∨" => "write `or`",
        "|" => "write `abs(x)` for |x|",
        "~" => "write `(-1-x)` for ~x, in brackets",
        "⊕" => "write `xor`",
        "shl" => "write `(1 << k)`, in brackets",
        "shr" => "write `(n >> k)`, in brackets",
        "!" | "¬" => "write `(not x)` for !x, in brackets, or `!=` for \"is not\"",
        "<>" => "write `!=`",
        "=<" => "write `<=`",
        "=>" => "write `>=` to compare; a move has no arrow, so write `n-1` for n => n-1",
        "divides" | "∣" => "write `n % d == 0` for \"d divides n\"",
        "even" | "odd" => "write `n % 2 == 0` for even, and `n % 2 == 1` for odd",
        "mod" => "write `%`, as in `n % 2 == 0`",
        "div" | "floor" | "int" | "trunc" => "write `n//2`, which divides and rounds down",
        "ceil" => "to divide and round up, write `(n+1)//2`, or `(n+k-1)//k`",
        "sqrt" | "√" => "write `isqrt(n)`, which rounds down, or compare squares, as in `k*k < n`",
        "pow" | "power" => "write `(x)**(y)` for pow(x, y)",
        "sqr" | "²" => "write a square as `k**2`",
        "³" => "write a cube as `k**3`",
        "str" | "to_string" => "write `digits(n)` for the digits of n, as in `n-d for d in digits(n)`",
        "is" => "write a comparison, such as `n == 3`, or `n % 2 == 1` for odd",
        "pred" | "succ" | "dec" | "inc" => "write `(n-1)` or `(n+1)`",
        "do" => "the move comes before its `for`, as in `n-k for k in 1..3`",
        "__gcd" => "write `gcd`",
        "len" | "count" => "count with sum, as in `sum(1 for d in divisors(n))`",
        "any" => "count with sum, as in `sum(d == 7 for d in digits(n)) > 0`",
        "all" => "count the exceptions with sum, as in `sum(not (d == 7) for d in digits(n)) == 0`",
        "prime" | "primes" | "isprime" => "test with is_prime, as in `n-k for k in 1..n if is_prime(k)`",
        "squares" => "write `n-k^2 for k in 1..isqrt(n)`",
        "true" | "false" => "write 1 for true, and 0 for false",
        "{" => "a list has square brackets, as in `for k in [1, 3, 4]`",
        "\"" | "'" => "rules have no quotes in them; write `n-1, n-2`",
        _ if token.starts_with(is_garbled) => "this character is garbled; in an address, write `%` as %25",
        _ => return None,
    })
}
