//! What to tell someone who wrote a spelling of another language, or of a textbook.

/// Advice for a symbol or a word that has no meaning where it stands.
pub fn advice_for(token: &str) -> Option<&'static str> {
    let is_garbled = |letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER;
    Some(match &*token.to_lowercase() {
        "else" | "?" => "there is no `x if c else y`; write two moves, `x if c; y if not c`, or `x*(c) + y*(not c)`",
        "range" => "there is no range(); write `1..3`, which includes both ends",
        ".." | "..." | "…" | "to" => "a range has two dots and follows `for`, as in `n-k for k in 1..3`",
        "in" => "`in` only follows `for` and a name; for a condition, write `n == 1 or n == 4`",
        "step" | "by" => "a range goes up by 1; for other steps, add a condition, as in `for k in 1..9 if k % 2 == 1`",
        "where" | "when" => "a condition starts with `if`, as in `n-1 if n > 2`",
        "." => "numbers are whole; write `n*3//2` for one and a half times n, and `1..3` for a range",
        "&&" | "&" => "write `and`; there are no operators on bits",
        "||" | "|" => "write `or`, or `n % d == 0` for \"d divides n\"; there are no operators on bits",
        "xor" | "~" | "<<" | ">>" => "there are no operators on bits; bit k of n is `n // 2^k % 2`",
        "!" => "write `not`, or `!=` for \"is not\"",
        "<>" => "write `!=`",
        "=<" | "=>" => "write `<=` or `>=`",
        "divides" => "write `n % d == 0` for \"d divides n\"",
        "even" | "odd" => "write `n % 2 == 0` for even, and `n % 2 == 1` for odd",
        "mod" => "write `%`, as in `n % 2 == 0`",
        "div" | "floor" | "int" | "÷" => "`n//2` divides and rounds down",
        "ceil" => "to divide and round up, write `(n+1)//2`, or `(n+k-1)//k`",
        "sqrt" | "√" => "write `isqrt(n)`, which rounds down",
        "pow" | "²" | "³" => "write a power as `k^2`",
        "–" | "—" => "this is a dash; write `-`",
        "len" | "count" => "count with sum, as in `sum(1 for d in divisors(n))`",
        "any" | "all" => "count with sum, as in `sum(d == 7 for d in digits(n)) > 0`",
        "prime" | "primes" | "isprime" => "test with is_prime, as in `n-k for k in 1..n if is_prime(k)`",
        "squares" => "write `n-k^2 for k in 1..isqrt(n)`",
        "true" | "false" => "write 1 for true, and 0 for false",
        "{" => "a list has square brackets, as in `for k in [1, 3, 4]`",
        "\"" | "'" => "rules have no quotes in them; write `n-1, n-2`",
        _ if token.starts_with(is_garbled) => "this character is garbled; in an address, write `%` as %25",
        _ => return None,
    })
}
