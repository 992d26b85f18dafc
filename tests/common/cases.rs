//! Hard cases of every question in the service's table, made from its fields. A new question is covered at once, and a
//! new game fails here until it is given some hard games.

use perfect_play::internal::{Format, Input, QUESTIONS, Question};
use perfect_play::solver::{Budget, Reason, Solver};

use crate::endless::ENDLESS_FIELD;

/// For each game: the fields that say one, and a smaller and a larger size to ask it at.
fn hard_games(game: &str) -> &'static [(&'static str, [&'static str; 2])] {
    match game {
        "stones" => &[
            (ENDLESS_FIELD, ["1e6", "1e30"]),
            ("moves=1,3,5,106000..212000", ["150000", "212000"]),
            ("moves=1..304,31052", ["198599", "1e18"]),
            ("moves=3,71760..", ["129945", "183416"]),
            ("moves=2,5,9,700..", ["1000", "1e30"]),
            ("moves=squares", ["20000", "1e7"]),
            ("moves=1,primes", ["1000", "1e7"]),
            ("moves=1..", ["300", "1e200"]),
            ("moves=1,3,4", ["100", "1e999"]),
            ("moves=1000003,19000000000011", ["3e13", "1e30"]),
        ],
        "multiplication" => &[
            ("moves=2..9", ["1e50", "1e2000"]),
            ("moves=2,3,22,2880", ["1e30", "1e3000"]),
            ("moves=2..30000", ["1e9", "1e300"]),
        ],
        "splitting" => &[
            ("game=kayles", ["20", "1e999"]),
            ("game=0.16", ["100000", "1e30"]),
            ("game=grundy", ["30", "1e7"]),
            ("game=lasker", ["1000", "1e6"]),
            ("moves=1,2,3,5,8,13,20000", ["3000", "1e6"]),
        ],
        "race" => &[
            ("moves=1,*2&piles=1", ["300000", "1e3000"]),
            ("moves=2,7,*2,*3&piles=1", ["1000", "1e150"]),
            ("moves=1,*2&piles=1,1&other_piles=1", ["300", "600"]),
            ("moves=3,50000,700001,*5&piles=1", ["100000", "1e30"]),
            ("moves=/2,/3,/5&target=0", ["1e9", "1e90"]),
            ("moves=-1..9,/2&target=5", ["100000", "450000"]),
        ],
        "custom" => &[
            ("moves=n-1,n-3,n-4", ["300", "999999"]),
            ("moves=n-1,n//2", ["3000", "999999"]),
            ("moves=n-1,n//2,n//3", ["3000", "999999"]),
            ("moves=n//k for k in 2..9", ["300", "99999"]),
            ("game=wythoff&loses_when=a==b", ["(20,20)", "(900,900)"]),
            ("names=a,b&moves=(a-1,b//2),(a//3,b-1)&loses_when=a==b", ["(20,20)", "(900,900)"]),
            ("game=fibonacci_nim", ["(40)", "(9000)"]),
            ("moves=[k,n-k] for k in 1..n-1 if 2*k<n", ["20", "90000"]),
            ("moves=n-1 for i in divisors(897612484786617600) for k in divisors(i) if k<n", ["2", "9"]),
            ("names=n,a=0,b=0,c=0,d=0&moves=(n-k,k,a,b,c) for k in 1..3 if k!=a", ["(50)", "(500000)"]),
        ],
        _ => panic!("give {game} some hard games"),
    }
}

/// One question, with a value for each field that it needs.
pub struct Case {
    pub question: &'static Question,
    pub query: String,
}

impl Case {
    /// The answer, or else the reason why its search stopped, if it did.
    pub fn ask(&self, solver: &Solver, budget: &mut Budget) -> Result<Vec<u8>, Option<Reason>> {
        self.question.answer(Input::Query(&self.query), Format::Json, solver, budget).map_err(|fault| {
            assert!(fault.field.is_none(), "{self}: {fault}");
            fault.stopped_by()
        })
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}?{}", self.question.path, self.query)
    }
}

/// `asks_for_more` turns on every switch, and asks for long lists.
fn case(question: &'static Question, game: &str, size: &str, asks_for_more: bool) -> Case {
    let given = |name: &str| game.split('&').find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    let has_a_size = question
        .form
        .fields
        .iter()
        .any(|field| field.is_required && given(field.name).is_none() && !["moves", "rule"].contains(&field.name));
    let fields = question.form.fields.iter().filter_map(|field| {
        let value = match (given(field.name), field.name, field.kind.placeholder()) {
            (Some(value), ..) => value.to_owned(),
            (_, "rule", _) => "normal".into(),
            (_, "loses_when", _) => "n<3 or n>=10^9".into(),
            (_, "to", _) if question.path == "/custom/check" && !asks_for_more => size.into(),
            (_, "piles", _) if asks_for_more && size.starts_with('(') => format!("{size}&piles={size}"),
            (_, "piles", _) if asks_for_more && question.path != "/race" => format!("{size}&piles=7"),
            (_, "from", _) if !has_a_size => size.into(),
            _ if field.is_required => size.into(),
            (_, _, Some("COUNT")) if asks_for_more => "5000".into(),
            (_, _, None) if asks_for_more => "true".into(),
            _ => return None,
        };
        Some(format!("{}={value}", field.name))
    });
    Case { question, query: fields.collect::<Vec<_>>().join("&") }
}

/// For each question, each of its hard games, and a plain and a demanding way to ask: the case at both sizes.
pub fn all_cases() -> impl Iterator<Item = [Case; 2]> {
    QUESTIONS.iter().flat_map(|question| {
        hard_games(question.path.split('/').nth(1).unwrap()).iter().flat_map(move |&(game, sizes)| {
            [false, true].map(|asks_for_more| sizes.map(|size| case(question, game, size, asks_for_more)))
        })
    })
}
