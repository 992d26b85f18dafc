use std::sync::Arc;
pub fn router() -> axum::Router<Arc<super::App>> {
    axum::Router::new()
}
