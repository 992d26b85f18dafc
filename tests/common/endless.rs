//! Moves of stones whose period no search has reached, so that a question about a huge pile runs until it is stopped.
#![allow(dead_code, reason = "each program uses one of the forms")]

macro_rules! in_each_form {
    ($first:literal $(, $other:literal)*) => {
        pub const ENDLESS: [u32; 26] = [$first $(, $other)*];
        /// As the value of a field.
        pub const ENDLESS_LIST: &str = concat!($first $(, ",", $other)*);
        /// As a whole field of a query.
        pub const ENDLESS_FIELD: &str = concat!("moves=", $first $(, ",", $other)*);
    };
}

in_each_form!(
    9, 11, 13, 16, 51, 72, 75, 77, 84, 89, 104, 110, 112, 124, 135, 148, 156, 171, 176, 186, 209, 211, 249, 9728, 9756,
    9864
);
