//! Who is answered.
//!
//! Any web page can make a browser send requests to loopback, and any user of the machine can connect
//! to it. The Host shuts out DNS rebinding, the Origin other pages, and the token everybody else.

use std::sync::atomic::{AtomicBool, Ordering};

use hyper::Request;
use hyper::header::{HOST, ORIGIN};

pub(super) struct Guard {
    port: u16,
    token: String,
    invitation: String,
    is_invitation_used: AtomicBool,
}

pub(super) enum Admission<'a> {
    /// The path after the token.
    Path(&'a str),
    /// The request is to be sent on to the page's address.
    Invited,
}

impl Guard {
    pub(super) fn new(port: u16) -> Self {
        let [token, invitation] = [(); 2].map(|()| format!("{:032x}", rand::random::<u128>()));
        Self { port, token, invitation, is_invitation_used: false.into() }
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    pub(super) fn invitation(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.invitation)
    }

    /// Lets a request in, or says why not.
    pub(super) fn admit<'a, B>(
        &self,
        request: &'a Request<B>,
    ) -> Result<Admission<'a>, &'static str> {
        let values =
            |name| request.headers().get_all(name).iter().map(|it| it.to_str().unwrap_or(""));
        if values(HOST).count() != 1 || !values(HOST).all(|host| self.is_own(host)) {
            return Err("This server answers only to its own address.");
        }
        let is_own =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|it| self.is_own(it));
        if !values(ORIGIN).all(is_own) {
            return Err("This server answers only its own page.");
        }
        match request.uri().path().strip_prefix('/').and_then(|path| path.split_once('/')) {
            Some((key, rest)) if are_equal(key, &self.token) => Ok(Admission::Path(rest)),
            Some((key, ""))
                if are_equal(key, &self.invitation)
                    && !self.is_invitation_used.swap(true, Ordering::Relaxed) =>
            {
                Ok(Admission::Invited)
            }
            _ => Err("Open the address that Twinrook printed when it started."),
        }
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }
}

/// Looks at every byte, so that its time does not tell how many were right.
fn are_equal(given: &str, secret: &str) -> bool {
    let pairs = given.bytes().zip(secret.bytes());
    given.len() == secret.len() && pairs.fold(0, |wrong, (a, b)| wrong | (a ^ b)) == 0
}
