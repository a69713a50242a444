//! Telling the player which of their sections the game goes without.

use std::path::PathBuf;

/// As many as the notice has room for.
const MOST_NAMED: usize = 4;
/// So that a name with spaces wraps to two lines at most.
const LONGEST_NAME: usize = 60;

pub(super) fn notice(files: &[PathBuf]) -> Option<String> {
    let name = |path: &PathBuf| {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        format!("{name:.LONGEST_NAME$}\n")
    };
    let named = files.chunks(MOST_NAMED).next()?;
    let more = match files.len() - named.len() {
        0 => String::new(),
        more => format!("and {more} more\n"),
    };
    Some(format!(
        "Left out, as not sound:\n{}{more}The editor, or `twisted-tower check` on their folder, says why.",
        String::from_iter(named.iter().map(name))
    ))
}

#[test]
fn the_notice_names_the_first_files_and_counts_the_rest() {
    let files = Vec::from_iter((1..=6).map(|number| format!("mine/room-{number}.ron").into()));
    assert_eq!(notice(&[]), None);
    assert!(notice(&files[..1]).unwrap().contains(":\nroom-1.ron\nThe editor"));
    assert!(notice(&files).unwrap().contains("\nroom-4.ron\nand 2 more\n"));
}
