//! What the pipeline may write a network over.

use files::Kind;
use nnue::{Features, Network, NetworkError};

/// Networks for the game `G`. The other game's are another kind.
pub fn network_kind<G: Features>() -> Kind {
    Kind {
        name: "a network for this game",
        begins: |head| {
            matches!(Network::<G>::from_bytes(head), Ok(_) | Err(NetworkError::CutShort))
        },
    }
}
