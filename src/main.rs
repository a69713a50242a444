#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    twisted_tower::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    twisted_tower::app::page::play()
}
