//! The local server: the page and the native engine, for the person at this machine alone.

mod guard;
mod routes;
mod shelf;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use analysis::Locale;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use play::Teachable;
use tokio::sync::Semaphore;

use self::guard::Guard;
use self::routes::{Lane, Routes};
use self::shelf::Shelf;
use crate::{Page, Service};

/// A browser opens six.
const MOST_CONNECTIONS: usize = 64;
const MOST_HEAD_BYTES: usize = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(30);

/// How a [`Server`] starts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The page to serve.
    pub page: Page,
    /// Where each game is saved, move by move, as `twinrook-chess-1.pgn` and so on. By default, it is
    /// the current folder.
    pub folder: PathBuf,
    /// The page's language, unless the person has chosen one there. By default, it is the browser's.
    pub locale: Option<Locale>,
    /// The PGN of the game to open with. By default, it is the last one if that is unfinished.
    pub pgn: Option<String>,
}

/// Serves the page on loopback, to those who have its [address](Self::address).
pub struct Server {
    listener: TcpListener,
    routes: Arc<Routes>,
}

impl Server {
    /// Listens on this port, or with 0 on any. The page's requests run in three lanes, and `service`
    /// is called for each.
    pub fn bind<G: Teachable>(
        port: u16,
        launch: Launch,
        service: impl Fn() -> Service<G>,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let lane = |name| {
            let mut service = service();
            let lane: Lane = Box::new(move |request, control| service.answer(request, control));
            (name, Mutex::new(lane))
        };
        let routes = Routes {
            guard: Guard::new(listener.local_addr()?.port()),
            game: G::NAME,
            lanes: ["main", "lines", "review"].map(lane),
            shelf: Mutex::new(Shelf::new(launch.folder, G::NAME)),
            page: launch.page,
            locale: launch.locale,
            first_game: Mutex::new(launch.pgn),
        };
        Ok(Self { listener, routes: Arc::new(routes) })
    }

    /// The page's address. It holds a token, without which every request is refused.
    pub fn address(&self) -> String {
        self.routes.guard.address()
    }

    /// An address that leads to the page, once. It is for a browser's command line, which other users
    /// of the machine can read.
    pub fn invitation(&self) -> String {
        self.routes.guard.invitation()
    }

    /// Serves until the process ends, which it may at any moment: every game is saved by then.
    pub fn run(self) -> io::Result<Infallible> {
        self.listener.set_nonblocking(true)?;
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        // Searches run on its blocking threads, and their deepest lines need more than the usual.
        runtime.enable_all().thread_stack_size(8 << 20).build()?.block_on(self.accept())
    }

    async fn accept(self) -> io::Result<Infallible> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        loop {
            let place = Arc::clone(&places).acquire_owned().await.map_err(io::Error::other)?;
            let stream = match listener.accept().await {
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
                accepted => accepted?.0,
            };
            let routes = Arc::clone(&self.routes);
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .max_buf_size(MOST_HEAD_BYTES)
                .serve_connection(
                    TokioIo::new(stream),
                    service_fn(move |request| Arc::clone(&routes).respond(request)),
                );
            tokio::spawn(async move {
                // A connection that fails concerns only its client.
                connection.await.ok();
                drop(place);
            });
        }
    }
}
