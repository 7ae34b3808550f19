//! What each path is answered with.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use analysis::Locale;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Method, Request, Response, StatusCode};
use search::Control;
use serde::{Deserialize, Serialize};

use super::PATIENCE;
use super::guard::{Admission, Guard};
use super::shelf::{SavedGame, Shelf};
use crate::Page;

/// A file of 16 MiB in base64, and room to spare.
const MOST_BODY_BYTES: usize = 24 << 20;
const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

/// A [`Service`](crate::Service) of either game.
pub(super) type Lane = Box<dyn FnMut(&str, &Control) -> String + Send>;
type Refusal = (StatusCode, String);

pub(super) struct Routes {
    pub(super) guard: Guard,
    pub(super) game: &'static str,
    pub(super) lanes: [(&'static str, Mutex<Lane>); 3],
    pub(super) shelf: Mutex<Shelf>,
    pub(super) page: Page,
    pub(super) locale: Option<Locale>,
    /// Once a game is saved, a new tab goes on with that instead.
    pub(super) first_game: Mutex<Option<String>>,
}

#[derive(Serialize)]
struct Welcome {
    game: &'static str,
    locale: Option<&'static str>,
    pgn: Option<String>,
}

#[derive(Deserialize)]
struct Save {
    pgn: String,
    previous: Option<SavedGame>,
}

/// Stops a search when its request is dropped, as it is when the page aborts it.
struct StopOnDrop(Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Routes {
    pub(super) async fn respond(
        self: Arc<Self>,
        request: Request<Incoming>,
    ) -> Result<Response<Full<Bytes>>, Infallible> {
        let mut head = Response::builder();
        let content = match self.guard.admit(&request) {
            Ok(Admission::Path(path)) => self.route(&String::from(path), request).await,
            Ok(Admission::Invited) => {
                head = head.header("location", self.guard.address());
                Err(plain(StatusCode::SEE_OTHER))
            }
            Err(why) => Err((StatusCode::FORBIDDEN, why.to_owned())),
        };
        let (status, (kind, text)) = match content {
            Ok(content) => (StatusCode::OK, content),
            Err((status, why)) => (status, ("text/plain", why)),
        };
        let head = head.status(status).header("content-type", format!("{kind}; charset=utf-8"));
        let head = HEADERS.into_iter().fold(head, |head, (name, value)| head.header(name, value));
        Ok(head.body(text.into()).expect("the headers are valid"))
    }

    async fn route(
        self: Arc<Self>,
        path: &str,
        request: Request<Incoming>,
    ) -> Result<(&'static str, String), Refusal> {
        let name = match (request.method(), path.strip_prefix("api/")) {
            (&Method::GET, None) => return self.file(path),
            (&Method::POST, Some(name)) => name.to_owned(),
            _ => return Err(plain(StatusCode::METHOD_NOT_ALLOWED)),
        };
        let body = read(request.into_body()).await?;
        let stop = StopOnDrop(Control::new());
        let control = stop.0.clone();
        let answer = tokio::task::spawn_blocking(move || self.call(&name, &body, &control)).await;
        Ok(("application/json", answer.map_err(|_| plain(StatusCode::INTERNAL_SERVER_ERROR))??))
    }

    fn file(&self, path: &str) -> Result<(&'static str, String), Refusal> {
        let path = if path.is_empty() { "index.html" } else { path };
        let kinds = [
            (".html", "text/html"),
            (".css", "text/css"),
            (".js", "text/javascript"),
            (".svg", "image/svg+xml"),
        ];
        let kind = kinds.into_iter().find(|(ending, _)| path.ends_with(ending));
        let found = kind.zip(self.page.file(path)).ok_or_else(|| plain(StatusCode::NOT_FOUND))?;
        Ok((found.0.1, found.1.into_owned()))
    }

    fn call(&self, name: &str, body: &str, control: &Control) -> Result<String, Refusal> {
        let failed = |error: files::Error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string());
        let json = match name {
            "launch" => serde_json::to_string(&Welcome {
                game: self.game,
                locale: self.locale.map(Locale::code),
                pgn: lock(&self.first_game).clone(),
            }),
            "saved" => serde_json::to_string(&lock(&self.shelf).games()),
            "save" => {
                let Save { pgn, previous } = serde_json::from_str(body).map_err(malformed)?;
                let saved = lock(&self.shelf).save(pgn, previous).map_err(failed)?;
                lock(&self.first_game).take();
                serde_json::to_string(&saved)
            }
            _ => {
                let lane = self.lanes.iter().find(|(known, _)| *known == name);
                return Ok(lock(&lane.ok_or_else(|| plain(StatusCode::NOT_FOUND))?.1)(
                    body, control,
                ));
            }
        };
        Ok(json.expect("all keys are strings"))
    }
}

async fn read(body: Incoming) -> Result<String, Refusal> {
    let too_large = || {
        let why = format!("A request is limited to {} MiB.", MOST_BODY_BYTES >> 20);
        (StatusCode::PAYLOAD_TOO_LARGE, why)
    };
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(PATIENCE, Limited::new(body, MOST_BODY_BYTES).collect()).await {
        Ok(Ok(bytes)) => String::from_utf8(bytes.to_bytes().into()).map_err(malformed),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(error)) => Err(malformed(error)),
        Err(_) => Err(plain(StatusCode::REQUEST_TIMEOUT)),
    }
}

fn plain(status: StatusCode) -> Refusal {
    (status, status.to_string())
}

fn malformed(error: impl ToString) -> Refusal {
    (StatusCode::BAD_REQUEST, error.to_string())
}

/// Nothing behind these locks is left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
