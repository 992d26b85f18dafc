//! The OpenAPI document, built from the table of questions. Its examples are the service's own answers.
//!
//! It is shaped for OpenAPI Generator, whose clients fail on a `oneOf` inside a `oneOf`, read an integer with no
//! `format` as 32 bits, and refuse a field that they do not know unless the schema allows it.

use std::borrow::Cow;

use serde_json::{Map, Value, json};

use super::reply::{HEALTHY, JSON, PROBLEM_JSON, Reply};
use crate::questions::{
    self, AnyField, Batch, BatchError, Format, Input, MOST_ITEMS, Problem, Question, Schemas, collect_schemas,
};
use crate::solver::text::{MOST_DIGITS, Origin};
use crate::solver::{Budget, Solver};

const ABOUT: &str = "\
Who wins a number game with perfect play, by which moves, and by what rule: the multiplication game (HDU 1517), the \
take-stones game (Timus 1087), games that split a pile, races to a target, and games whose moves you write. A \
search that stops early is the error `too_hard`, never a guess.

`first` is always the player about to move. Send numbers above 2^53 as strings; sizes without a bound come back as \
strings. An unknown or repeated field is refused.

You may rely on routes, fields, error codes, operation ids and schema names. Answers may gain fields, `code` may \
gain values, and limits may rise. `detail` is for people.";

/// The status, name and meaning of each error response, and whether only a request with a body can get it.
const ERRORS: [(&str, &str, &str, bool); 7] = [
    ("400", "BadInput", "`invalid_input`, or `limit_exceeded` for a field that is past its limit.", false),
    ("408", "BodyTimeout", "`body_timeout`: the body came too slowly.", true),
    ("413", "TooLarge", "`too_large`: the body has too many bytes, or a batch too many items.", true),
    ("415", "UnsupportedEncoding", "`unsupported_encoding`: the body is compressed.", true),
    ("422", "NoAnswer", "`too_hard` for a search that hit a limit, or `unsupported` for a game with no method.", false),
    ("500", "Internal", "`internal`: a bug.", false),
    ("503", "Overloaded", "`overloaded`: there is no room now.", false),
];

pub fn openapi_json() -> String {
    document().to_string()
}

pub fn openapi_yaml() -> String {
    // A YAML 1.1 parser reads a bare n as false, so it is quoted.
    let text = yaml_serde::to_string(&document()).expect("JSON is YAML");
    text.replace("  n:", "  'n':").replace("- n:", "- 'n':").replace(" n\n", " 'n'\n")
}

fn document() -> Value {
    let mut paths = Map::new();
    let mut schemas = Map::new();
    for question in questions::ALL.iter() {
        let asked = add_question_schema(question, &mut schemas);
        let answer = add_answer_schemas(question.answer.collect_schemas, &mut schemas);
        paths.insert(question.path.into(), single_operations(question, &asked, &answer));
        let answer_or_error =
            json!({"oneOf": [answer, add_answer_schemas(collect_schemas::<BatchError>, &mut schemas)]});
        paths.insert(question.batch_path(), json!({"post": batch_operation(question, asked, answer_or_error)}));
        if let Some(path) = question.csv_path() {
            paths.insert(path, json!({"get": csv_operation(question)}));
        }
    }
    paths.insert("/health".into(), json!({"get": health_operation()}));
    let about_size = format!(
        "A whole number of up to {MOST_DIGITS} digits. Above 2^53, send a string. A string may also be written like \
         `1e18`, `10^18` or `1_000_000`."
    );
    schemas.insert("Size".into(), json!({"description": about_size, "oneOf": integer_or_string(0)}));
    let about_move = "A move, or a string that stands for many: a range such as `1..1000`, an open range such as `1..`, \
        or a family: `squares`, `cubes`, `triangular`, `fibonacci`, `factorials`, `primes`, `prime_powers` or \
        `powers_of_K`. Multiplication and splitting take only numbers and closed ranges. Above 2^53, send a string.";
    schemas.insert("MoveItem".into(), json!({"description": about_move, "oneOf": integer_or_string(1)}));
    let about_race_move = "A move of a race, or a range of them: `+3`, `*2`, `-1..5` or `/2`. A bare number adds, \
        and a negative one subtracts.";
    let amount_or_string = json!([{"type": "integer", "format": "int64"}, {"type": "string"}]);
    schemas.insert("RaceMoveItem".into(), json!({"description": about_race_move, "oneOf": amount_or_string}));
    let about_pile = "A pile of your own game: a number, or its numbers, as `(3,5)` or as a list.";
    let [integer, string] = integer_or_string(0);
    let pile = json!([integer, string, {"type": "array", "items": integer}]);
    schemas.insert("CustomPile".into(), json!({"description": about_pile, "oneOf": pile}));
    schemas.insert("RulesItem".into(), json!({"description": "One or more moves, or names.", "type": "string"}));
    json!({
        "openapi": "3.1.0",
        "info": {"title": "perfect-play", "version": env!("CARGO_PKG_VERSION"), "description": ABOUT},
        // A generated client takes the first server as its base path, and cannot use a relative one.
        "servers": [
            {"url": "http://localhost:8080", "description": "The service on this machine, at its usual port"},
            {"url": ".", "description": "Wherever this document was fetched from"},
        ],
        "paths": paths,
        "components": {"responses": error_responses(), "schemas": schemas},
    })
}

fn integer_or_string(least: u64) -> [Value; 2] {
    [json!({"type": "integer", "format": "int64", "minimum": least}), json!({"type": "string"})]
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// Adds the schemas that `collect` finds, each open to the fields of later releases. Returns a reference to the first.
fn add_answer_schemas(collect: fn(&mut Schemas) -> Cow<'static, str>, schemas: &mut Map<String, Value>) -> Value {
    let mut found = Schemas::new();
    let first = collect(&mut found);
    for (name, schema) in found {
        let mut schema = flattened(json!(schema));
        if schema["type"] == "object" {
            schema["additionalProperties"] = json!(true);
        }
        schemas.insert(name, schema);
    }
    reference(&first)
}

/// utoipa describes a struct with a flattened field as `allOf` two objects. Generated clients do better with one.
fn flattened(schema: Value) -> Value {
    let Some(parts) = schema["allOf"].as_array() else { return schema };
    // utoipa puts the struct's own fields last.
    let parts = || parts.iter().rev();
    let required: Value = parts().filter_map(|part| part["required"].as_array()).flatten().cloned().collect();
    let properties = parts().filter_map(|part| part["properties"].as_object()).flat_map(Map::clone);
    let properties: Map<String, Value> = properties.collect();
    json!({"type": "object", "description": schema["description"], "required": required, "properties": properties})
}

/// Adds the schema of the JSON object that asks `question`, and returns a reference to it.
fn add_question_schema(question: &Question, schemas: &mut Map<String, Value>) -> Value {
    let mut properties = Map::new();
    let mut required = Vec::new();
    for field in question.form.fields {
        let mut schema = field.kind.schema(Origin::Json);
        if field.is_required {
            required.push(field.name);
        } else {
            schema = json!({"anyOf": [schema, {"type": "null"}]});
        }
        schema["description"] = json!(field.about);
        properties.insert(field.name.into(), schema);
    }
    let name = format!("{}Question", question.name);
    let schema =
        json!({"type": "object", "required": required, "properties": properties, "additionalProperties": false});
    schemas.insert(name.clone(), schema);
    reference(&name)
}

fn parse(text: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(text.as_ref()).expect("an example is JSON")
}

fn example_answer(question: &Question, object: &str) -> Result<Value, Problem> {
    Ok(parse(question.answer(Input::Json(object), Format::Json, &Solver::new(0), &mut Budget::default())?))
}

/// An error with this status. Without one, the explorer would make up an example out of placeholders.
fn example_problem(status: &str) -> Problem {
    let refusal = |path, object| example_answer(questions::at_path(path), object).expect_err("it is refused");
    match status {
        "400" => refusal("/multiplication", r#"{"n":1}"#),
        "408" => Problem::body_timeout(25.0),
        "413" => Problem::body_too_large(),
        "415" => Problem::body_compressed(),
        "422" => refusal("/stones/period", r#"{"moves":"squares","rule":"normal"}"#),
        "503" => Problem::overloaded("no worker came free in time"),
        _ => Problem::internal(),
    }
}

fn error_responses() -> Map<String, Value> {
    let describe = |(status, name, description, _): (&str, &str, &str, bool)| {
        let content = json!({PROBLEM_JSON: {"schema": reference("Problem"), "example": example_problem(status)}});
        let mut response = json!({"description": description, "content": content});
        if status == "503" {
            response["headers"] =
                json!({"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}});
        }
        (name.to_owned(), response)
    };
    ERRORS.into_iter().map(describe).collect()
}

fn responses(description: &str, content: Value, has_body: bool) -> Value {
    let mut responses = json!({"200": {"description": description, "content": content}});
    for (status, name, ..) in ERRORS.into_iter().filter(|&(.., needs_body)| has_body || !needs_body) {
        responses[status] = json!({"$ref": format!("#/components/responses/{name}")});
    }
    for status in ["414", "431"] {
        responses[status] = json!({"description": "The address or the headers are too long. There is no body."});
    }
    responses
}

/// `field` as a parameter of a query, with the value that it has in a JSON example.
fn parameter(field: AnyField, example: Option<&Value>) -> Value {
    let schema = field.kind.schema(Origin::Query);
    let mut parameter = json!({
        "name": field.name, "in": "query", "required": field.is_required, "description": field.about,
        "schema": schema,
    });
    if field.kind.is_list() {
        // Clients then repeat the field for each item. Joined by a comma, `1..10` and `100` would be ambiguous.
        parameter["explode"] = json!(true);
    }
    if let Some(example) = example {
        let as_string = |value: &Value| if value.is_number() { json!(value.to_string()) } else { value.clone() };
        parameter["example"] = match example {
            Value::Array(items) => items.iter().map(as_string).collect(),
            _ if schema["type"] == "string" => as_string(example),
            _ => example.clone(),
        };
    }
    parameter
}

fn parameters(question: &Question) -> Value {
    let example = parse(question.form.example);
    question.form.fields.iter().map(|field| parameter(field, example.get(field.name))).collect()
}

/// The game, which is the first part of the path.
fn tags(question: &Question) -> Value {
    json!([question.path.split('/').nth(1)])
}

fn single_operations(question: &Question, asked: &Value, answer: &Value) -> Value {
    let example = parse(question.form.example);
    let answered = example_answer(question, question.form.example).expect("an example has an answer");
    let content = json!({JSON: {"schema": answer, "example": answered}});
    json!({
        "get": {
            "operationId": format!("get{}", question.name), "tags": tags(question), "summary": question.summary,
            "description": question.about, "parameters": parameters(question),
            "responses": responses("The answer. It may be cached.", content.clone(), false),
        },
        "post": {
            "operationId": format!("post{}", question.name), "tags": tags(question), "summary": question.summary,
            "description": "The same as GET, with the fields in a JSON object. A query is refused.",
            "requestBody": {"required": true, "content": {JSON: {"schema": asked, "example": example}}},
            "responses": responses("The answer.", content, true),
        },
    })
}

fn csv_operation(question: &Question) -> Value {
    let query = question.form.example_in(Origin::Query);
    let table = question.answer(Input::Query(&query), Format::Csv, &Solver::new(0), &mut Budget::default());
    let table = String::from_utf8(table.expect("an example has an answer")).expect("a table is ASCII");
    let content = json!({"text/csv": {"schema": {"type": "string"}, "example": table}});
    json!({
        "operationId": format!("get{}Csv", question.name), "tags": tags(question),
        "summary": format!("{}: for a spreadsheet", question.summary),
        "description": "The same table as CSV, with a header and CRLF line ends. Errors are still JSON.",
        "parameters": parameters(question), "responses": responses("The table. It may be cached.", content, false),
    })
}

fn batch_operation(question: &Question, mut item: Value, answer: Value) -> Value {
    let query = question.batch.judge.as_ref().map_or("", |judge| judge.example_query);
    let in_query = |name: &str| query.strip_prefix(name)?.strip_prefix('=').map(Value::from);
    let run = |body: &str| {
        let batch = Batch { question, body: body.as_bytes() };
        let answer = batch.answer(Input::Query(query), &Solver::new(0), &mut Budget::default());
        Reply::from(answer.expect("an example has an answer")).bytes
    };
    let mut description = "A JSON array of questions gives an array of answers, in the same order. An item with no \
        answer becomes `{\"error\": …}`, and the status stays 200. An item may leave out what the query gives."
        .to_owned();
    if question.takes_bare_n() {
        let [integer, string] = integer_or_string(0);
        item = json!({"oneOf": [item, integer, string]});
        description += " It may also be just the value of `n`.";
    }
    let array = format!("[{}]", question.form.example);
    let mut body =
        json!({JSON: {"schema": {"type": "array", "items": item, "maxItems": MOST_ITEMS}, "example": parse(&array)}});
    let mut content = json!({JSON: {"schema": {"type": "array", "items": answer}, "example": parse(run(&array))}});
    if let Some(judge) = &question.batch.judge {
        let verdicts = run(judge.example);
        body["text/plain"] = json!({"schema": {"type": "string"}, "example": judge.example});
        content["text/plain"] = json!({"schema": {"type": "string"}, "example": String::from_utf8_lossy(&verdicts)});
        description += "\n\nA body that does not start with `[` is a judge's input file, and gives the judge's output. \
            An error in it fails the request, and the problem has its `line`.";
    }
    json!({
        "operationId": format!("post{}Batch", question.name), "tags": tags(question),
        "summary": format!("{}: many games at once", question.summary), "description": description,
        "parameters": question.batch.fields().into_iter().map(|field| parameter(field, in_query(field.name).as_ref())).collect::<Value>(),
        "requestBody": {"required": true, "content": body},
        "responses": responses("The answers, in the form of the body.", content, true),
    })
}

fn health_operation() -> Value {
    let schema = json!({
        "type": "object", "required": ["status"], "properties": {"status": {"type": "string"}},
        "additionalProperties": true,
    });
    json!({
        "operationId": "getHealth", "tags": ["service"], "summary": "Whether the service is answering",
        "responses": {"200": {"description": "It is.", "content": {JSON: {"schema": schema, "example": parse(HEALTHY)}}}},
    })
}
