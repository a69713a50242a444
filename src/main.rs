fn main() -> std::process::ExitCode {
    twisted_tower::cli::main()
}
