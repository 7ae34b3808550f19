//! Both engines and the page's service, for the workers in `site/`. `site/twinrook.d.ts` has the same
//! interface. On any other target, the crate is empty.

#![cfg(target_family = "wasm")]

use std::io;

use core_bitboard::{Chess, Xiangqi};
use protocol::Embedded;
use search::Control;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(line: &str);
}

enum Either<C, X> {
    Chess(Box<C>),
    Xiangqi(Box<X>),
}

fn unknown(game: &str) -> JsError {
    JsError::new(&format!("the games are chess and xiangqi, not {game:?}"))
}

/// Answers the page's requests.
#[wasm_bindgen]
pub struct Service(Either<web::Service<Chess>, web::Service<Xiangqi>>);

#[wasm_bindgen]
impl Service {
    /// For `chess` or `xiangqi`.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        match game {
            "chess" => Ok(Self(Either::Chess(web::Service::new(None).into()))),
            "xiangqi" => Ok(Self(Either::Xiangqi(web::Service::new(None).into()))),
            _ => Err(unknown(game)),
        }
    }

    /// Answers JSON with JSON.
    pub fn answer(&mut self, request: &str) -> String {
        match &mut self.0 {
            Either::Chess(service) => service.answer(request, &Control::new()),
            Either::Xiangqi(service) => service.answer(request, &Control::new()),
        }
    }
}

/// Speaks UCI and UCCI. Each of its lines is posted as a message of the worker.
#[wasm_bindgen]
pub struct Engine(Either<Embedded<Chess>, Embedded<Xiangqi>>);

#[wasm_bindgen]
impl Engine {
    /// For `chess` or `xiangqi`.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        match game {
            "chess" => Ok(Self(Either::Chess(Embedded::new(post)?.into()))),
            "xiangqi" => Ok(Self(Either::Xiangqi(Embedded::new(post)?.into()))),
            _ => Err(unknown(game)),
        }
    }

    /// Returns when the command is done.
    pub fn send(&mut self, command: &str) -> Result<(), JsError> {
        let sent: io::Result<()> = match &mut self.0 {
            Either::Chess(engine) => engine.send(command),
            Either::Xiangqi(engine) => engine.send(command),
        };
        Ok(sent?)
    }
}
