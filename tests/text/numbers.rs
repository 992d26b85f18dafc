use perfect_play::internal::{Origin, read_number};
use perfect_play::solver::Budget;
use proptest::prelude::*;

use crate::seeded::seeded;

fn read_in(text: &str, place: Origin) -> Result<String, String> {
    read_number(text, place, &mut Budget::default()).map(|n| n.to_string()).map_err(|fault| fault.to_string())
}

fn read(text: &str) -> Result<String, String> {
    read_in(text, Origin::Text)
}

fn grouped(digits: &str, separator: &str) -> String {
    let groups: Vec<&str> = digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap()).collect();
    groups.join(separator)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_value_reads_back_from_every_spelling(head in "[1-9][0-9]{0,45}", zeros in 0..40usize) {
        let digits = format!("{head}{}", "0".repeat(zeros));
        let full_width = digits.chars().map(|digit| char::from_u32(digit as u32 + 0xfee0).unwrap()).collect();
        for spelling in [
            format!("+{digits}"),
            format!("00{digits}"),
            format!("{digits}.0"),
            format!(" \t{digits}\u{a0}"),
            format!("{head}e{zeros}"),
            format!("{head}.0E+{zeros}"),
            format!("{}.{}0e{}", &digits[..1], &digits[1..], digits.len() - 1),
            format!("{digits}00e-2"),
            format!("{digits}^1"),
            grouped(&digits, "_"),
            grouped(&digits, ","),
            full_width,
        ] {
            prop_assert_eq!(read(&spelling), Ok(digits.clone()), "{}", spelling);
        }
        prop_assert_eq!(read_in(&format!("{head}e {zeros}"), Origin::Query), Ok(digits));
    }

    #[test]
    fn a_power_is_exact(base in 1..1000u128, power in 0..12u32) {
        prop_assert_eq!(read(&format!("{base}^{power}")), Ok(base.pow(power).to_string()));
        prop_assert_eq!(read(&format!("{base}**{power}")), Ok(base.pow(power).to_string()));
    }

    #[test]
    fn any_text_is_a_number_inside_the_limit_or_a_short_refusal(text in r"[-+ .,_^*eE0-9０-９]{0,14}|\PC*|(?s:.*)") {
        match read(&text) {
            Ok(digits) => prop_assert!(digits.len() <= 10_000),
            Err(refusal) => prop_assert!(refusal.len() < 500 && !refusal.contains(char::is_control)),
        }
    }
}

#[test]
fn two_readings_are_refused_with_both() {
    for (text, one, other) in [
        ("2.000", "mean 2 ", "2000"),
        ("162.000", "mean 162 ", "162000"),
        ("3.40122E+07", "34012200", "rounded"),
        ("1.00E+06", "1000000", "rounded"),
        ("0^0", "0", "or 1"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(one) && refusal.contains(other), "{refusal}");
    }
    assert_eq!([read("1.62E+02"), read("1.00E+02"), read("1.0E+06")].map(Result::unwrap), ["162", "100", "1000000"]);
    assert!(read_in("3.4e 7", Origin::Query).unwrap_err().contains("rounded"));
    assert_eq!([read("1620.000"), read("2.00"), read("3.40122e7")].map(Result::unwrap), ["1620", "2", "34012200"]);
}

#[test]
fn what_is_not_a_whole_number_is_refused() {
    let texts = [
        "",
        "+",
        "-1",
        "1.5",
        "15e-1",
        "1e",
        "1e 3",
        "1 000",
        "1,00",
        "1234,567",
        "0,500",
        "1.000.000",
        "_1",
        "1__0",
        "0x10",
        "10^9+7",
        "2*10^9",
        "2^3^2",
        "1e3.5",
        "10²",
        "٣",
        "inf",
        "NaN",
    ];
    for text in texts {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn the_digit_limit_is_checked_before_a_number_is_expanded() {
    for text in ["1e9999", "9.9e9999", "10^9999", "2^33219", "0.01e10001"] {
        assert_eq!(read(text).unwrap().len(), 10_000, "{text}");
    }
    for text in ["1e10000", "10^10000", "2^33220", "9^999999999", "1e99999999999999999999"] {
        assert!(read(text).unwrap_err().contains("limit is 10000"), "{text}");
    }
    assert_eq!(
        [read("1^99999999999"), read("0^99999999999"), read("0e99999999999")].map(Result::unwrap),
        ["1", "0", "0"]
    );
}

#[test]
fn a_sum_or_a_product_is_refused_as_such() {
    for text in ["10^9+7", "10^9 7", "2**63-1", "2*10^9"] {
        let refusal = read_number(text, Origin::Query, &mut Budget::default()).unwrap_err().to_string();
        assert!(refusal.contains("sums and products are not worked out"), "{refusal}");
    }
}
