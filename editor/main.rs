//! The section editor. Only `ui` knows of a window.

#[cfg(not(target_family = "wasm"))]
mod cli;
mod core;
mod ui;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    ui::page::main()
}
