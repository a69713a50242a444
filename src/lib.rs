pub mod base; pub mod content; pub mod motion; pub mod proof; pub mod store; pub mod cli;
