mod check;
mod report;
use std::path::PathBuf;
use clap::Parser;
#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error(transparent)] Store(#[from] crate::store::StoreError),
    #[error(transparent)] Io(#[from] std::io::Error),
    #[error("no sections in {0:?}")] NoSections(PathBuf),
}
pub enum Outcome { Fine, AtFault }
#[derive(Parser)] enum C { Check(check::Check) }
pub fn main() -> std::process::ExitCode { let C::Check(c) = C::parse(); match c.run(&mut std::io::stdout()) { Ok(Outcome::Fine) => 0, Ok(_) => 1, Err(e) => {eprintln!("{e}"); 2} }.into() }
