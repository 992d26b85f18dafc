//! The OpenAPI document, built from the routes. Its examples are the service's own answers.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use serde_json::{Map, Value, json};

use super::App;
use super::handlers::HEALTHY;
use super::problem::{PROBLEM_JSON, Problem};
use super::reply::{JSON, Reply};
use crate::questions::{self, AnyField, Batch, BatchError, MOST_ITEMS, Question, Schemas, Source, collect_schemas};
use crate::solver::{Budget, Solver};
use crate::text::MOST_DIGITS;

const ABOUT: &str = "\
Who wins the multiplication game (HDU 1517) and the take-stones game (Timus 1087) with perfect play, and by which \
moves. A search that stops early is the error `too_hard`, never a guess.

`first` is always the player about to move. Send numbers above 2^53 as strings; sizes without a bound come back as \
strings. An unknown or repeated field is refused.

You may rely on routes, fields, error codes, operation ids and schema names. Answers may gain fields, `code` may \
gain values, and limits may rise. `detail` is for people.";

/// The status, name and meaning of each error response, and whether it needs a body to happen.
const ERRORS: [(&str, &str, &str, bool); 7] = [
    ("400", "BadInput", "`invalid_input`, or `limit_exceeded` for a field that is past its limit.", false),
    ("408", "BodyTimeout", "`body_timeout`: the body came too slowly.", true),
    ("413", "TooLarge", "`too_large`: the body has too many bytes, or a batch too many items.", true),
    ("415", "UnsupportedEncoding", "`unsupported_encoding`: the body is compressed.", true),
    ("422", "NoAnswer", "`too_hard` for a search that hit a limit, or `unsupported` for a game with no method.", false),
    ("500", "Internal", "`internal`: a bug.", false),
    ("503", "Overloaded", "`overloaded`: there is no room now.", false),
];

static DOCUMENT: LazyLock<Value> = LazyLock::new(document);

pub fn openapi_yaml() -> &'static str {
    static YAML: LazyLock<String> = LazyLock::new(|| {
        // To a YAML 1.1 parser a bare n means false.
        let text = yaml_serde::to_string(&*DOCUMENT).expect("JSON is YAML");
        text.replace("  n:", "  'n':").replace("- n:", "- 'n':").replace(" n\n", " 'n'\n")
    });
    &YAML
}

pub fn router() -> Router<&'static App> {
    static TEXT: LazyLock<String> = LazyLock::new(|| DOCUMENT.to_string());
    Router::new()
        .route("/openapi.json", get(async || ([(CONTENT_TYPE, JSON)], TEXT.as_str())))
        .route("/openapi.yaml", get(async || ([(CONTENT_TYPE, "application/yaml")], openapi_yaml())))
}

/// Adds the schemas that `collect` finds, and returns a reference to the first.
fn register(collect: fn(&mut Schemas) -> Cow<'static, str>, schemas: &mut Map<String, Value>) -> Value {
    let mut found = Schemas::new();
    let name = collect(&mut found);
    schemas.extend(found.into_iter().map(|(name, schema)| (name, json!(schema))));
    reference(&name)
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn document() -> Value {
    let (mut paths, mut schemas) = (Map::new(), Map::new());
    for route in questions::ALL {
        let (question, answer) = (question(route, &mut schemas), register(route.answer.collect_schemas, &mut schemas));
        paths.insert(route.path.into(), single_operations(route, &question, &answer));
        let item = json!({"oneOf": [answer, register(collect_schemas::<BatchError>, &mut schemas)]});
        paths.insert(route.batch_path(), json!({"post": batch_operation(route, question, item)}));
    }
    let status = json!({"type": "object", "required": ["status"], "properties": {"status": {"type": "string"}}});
    let health = json!({
        "operationId": "getHealth", "tags": ["service"], "summary": "Whether the service is answering",
        "responses": {"200": {"description": "It is.", "content": {JSON: {"schema": status, "example": parse(HEALTHY)}}}},
    });
    paths.insert("/health".into(), json!({"get": health}));
    let size = json!({
        "description": format!(
            "A whole number of up to {MOST_DIGITS} digits. Above 2^53, send a string. A string may also be written \
             like `1e18`, `10^18` or `1_000_000`."
        ),
        "oneOf": [{"type": "integer", "minimum": 0}, {"type": "string"}],
    });
    schemas.insert("Size".into(), size);
    json!({
        "openapi": "3.1.0",
        "info": {"title": "perfect-play", "version": env!("CARGO_PKG_VERSION"), "description": ABOUT},
        "servers": [{"url": ".", "description": "Wherever this document was fetched from"}],
        "paths": paths,
        "components": {"responses": error_responses(), "schemas": schemas},
    })
}

fn parse(text: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(text.as_ref()).expect("an example is JSON")
}

fn error_responses() -> Map<String, Value> {
    let describe = |(status, name, description, _): (&str, &str, &str, bool)| {
        let mut response =
            json!({"description": description, "content": {PROBLEM_JSON: {"schema": reference("Problem")}}});
        if status == "400" {
            let fault = example_answer(questions::ALL[0], "n=1").expect_err("n is at least 2");
            response["content"][PROBLEM_JSON]["example"] = json!(fault);
        } else if status == "503" {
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
    responses
}

fn example_answer(route: &Question, query: &str) -> Result<Value, Problem> {
    Ok(parse(route.answer_query(query, &Solver::new(0), &mut Budget::default())?))
}

fn parameter(field: AnyField, example: Option<&Value>) -> Value {
    let mut parameter = json!({
        "name": field.name, "in": "query", "required": field.kind.is_required(), "description": field.about,
        "schema": field.kind.schema(Source::Query),
    });
    if field.kind.is_list() {
        parameter["explode"] = json!(false);
    }
    if let Some(example) = example {
        let schema = &parameter["schema"];
        let as_text = |value: &Value| if value.is_number() { json!(value.to_string()) } else { value.clone() };
        parameter["example"] = match example {
            Value::Array(items) if schema["items"]["type"] == "string" => items.iter().map(as_text).collect(),
            _ if schema["type"] == "string" => as_text(example),
            _ => example.clone(),
        };
    }
    parameter
}

fn question(route: &Question, schemas: &mut Map<String, Value>) -> Value {
    let property = |field: AnyField| {
        let mut schema = field.kind.schema(Source::Json);
        if !field.kind.is_required() {
            schema = json!({"oneOf": [schema, {"type": "null"}]});
        }
        schema["description"] = json!(field.about);
        (field.name.to_owned(), schema)
    };
    let fields = route.form.fields.iter().copied();
    let required: Vec<&str> = fields.clone().filter(|field| field.kind.is_required()).map(|field| field.name).collect();
    let properties: Map<String, Value> = fields.map(property).collect();
    let name = format!("{}Question", route.name);
    let schema =
        json!({"type": "object", "required": required, "properties": properties, "additionalProperties": false});
    schemas.insert(name.clone(), schema);
    reference(&name)
}

fn tags(route: &Question) -> Value {
    json!([route.path.split('/').nth(1)])
}

fn single_operations(route: &Question, question: &Value, answer: &Value) -> Value {
    let asked = parse(route.form.example);
    let answered = example_answer(route, &route.form.example_in(Source::Query)).expect("an example has an answer");
    let content = json!({JSON: {"schema": answer, "example": answered}});
    let parameters: Vec<Value> =
        route.form.fields.iter().copied().map(|field| parameter(field, asked.get(field.name))).collect();
    json!({
        "get": {
            "operationId": format!("get{}", route.name), "tags": tags(route), "summary": route.summary,
            "description": route.about, "parameters": parameters,
            "responses": responses("The answer. It may be cached.", content.clone(), false),
        },
        "post": {
            "operationId": format!("post{}", route.name), "tags": tags(route), "summary": route.summary,
            "description": "The same as GET, with the fields in a JSON object. A query is refused.",
            "requestBody": {"required": true, "content": {JSON: {"schema": question, "example": asked}}},
            "responses": responses("The answer.", content, true),
        },
    })
}

fn batch_operation(route: &Question, question: Value, answer: Value) -> Value {
    let run = |body: &str| {
        let batch = Batch { question: route, body: body.as_bytes(), is_form: false };
        let answer = batch.answer_query("", &Solver::new(0), &mut Budget::default());
        Reply::from(answer.expect("an example has an answer")).bytes
    };
    let item = if route.takes_bare_n() { json!({"oneOf": [question, reference("Size")]}) } else { question };
    let array = format!("[{}]", route.form.example);
    let mut body =
        json!({JSON: {"schema": {"type": "array", "items": item, "maxItems": MOST_ITEMS}, "example": parse(&array)}});
    let mut content = json!({JSON: {"schema": {"type": "array", "items": answer}, "example": parse(run(&array))}});
    let mut description = "A JSON array of questions gives an array of answers, in the same order. An item with no \
        answer becomes `{\"error\": …}`, and the status stays 200."
        .to_owned();
    if let Some(judge) = &route.batch.judge {
        let verdicts = run(judge.example);
        body["text/plain"] = json!({"schema": {"type": "string"}, "example": judge.example});
        content["text/plain"] = json!({"schema": {"type": "string"}, "example": String::from_utf8_lossy(&verdicts)});
        description += "\n\nA body that does not start with `[` is a judge's input file, and gives the judge's output. \
            An error in it fails the request, and the problem has its `line`.";
    }
    json!({
        "operationId": format!("post{}Batch", route.name), "tags": tags(route),
        "summary": format!("{}: many games at once", route.summary), "description": description,
        "parameters": [parameter(route.batch.query.fields[0], None)],
        "requestBody": {"required": true, "content": body},
        "responses": responses("The answers, in the form of the body.", content, true),
    })
}
