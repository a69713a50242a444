//! Exports and imports.

use std::{
    cell::Cell,
    collections::BTreeMap,
    fs,
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use tempfile::TempDir;
use twisted_tower::store::{Disk, Export, ExportFault, PlayerFiles, Storage, encode_save, files};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{program, put, run, screens::drop_file, short_file};
use crate::common::driver::*;

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// As the first release left it.
fn released_profile() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, sample) in [
        ("save.ron", "saves-v1/storm.ron"),
        ("save.backup.ron", "saves-v1/storm.ron"),
        ("settings.ron", "settings-v1.ron"),
        ("sections/été/a <b>.ron", "section-v1.ron"),
    ] {
        put(home.path(), name, fs::read(format!("tests/formats/{sample}")).unwrap());
    }
    home
}

fn later_profile() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("7"));
    game.settings_mut().music_percent = 10;
    drop_file(&mut game, &put(tempfile::tempdir().unwrap().path(), "a", short_file()));
    put(home.path(), "sections/été/a <b>.ron", include_str!("../formats/section-v2.ron"));
    home
}

/// Hidden ones too, but for the lock and what an import keeps.
fn files_of(home: &Path) -> Files {
    let all = walkdir::WalkDir::new(home).into_iter().map(|it| it.unwrap().into_path());
    let named = all
        .filter(|it| it.is_file())
        .map(|it| (it.strip_prefix(home).unwrap().to_owned(), fs::read(it).unwrap()));
    named.filter(|(name, bytes)| !name.starts_with("kept") && !bytes.is_empty()).collect()
}

fn exported(home: &Path) -> Vec<u8> {
    PlayerFiles::at(home).export().unwrap().encode().unwrap()
}

#[test]
fn a_released_profile_goes_over_whole_and_the_one_that_it_replaces_comes_back() {
    let (from, to, post) = (released_profile(), later_profile(), tempfile::tempdir().unwrap());
    let (file, before) = (post.path().join("mine").display().to_string(), files_of(to.path()));
    assert_eq!(run(from.path(), &["export", &file]).0, 0);
    let (code, said) = run(to.path(), &["import", &file]);
    assert!(code == 0 && said.contains("settings") && said.contains("1 room file"), "{said}");
    assert!(files_of(to.path()) == files_of(from.path()));
    let kept =
        said.lines().find_map(|line| line.strip_prefix("The old profile is kept as ")).unwrap();
    assert_eq!(run(to.path(), &["import", kept]).0, 0);
    assert!(files_of(to.path()) == before && before.len() == 6);
    assert_eq!(files::within(&to.path().join("kept")).len(), 2);
}

#[test]
fn rooms_that_an_export_lacks_stay() {
    let (from, to) = (released_profile(), tempfile::tempdir().unwrap());
    let (own, file) = (
        put(to.path(), "sections/own.ron", "mine"),
        put(from.path(), "out", exported(from.path())),
    );
    assert_eq!(run(to.path(), &["import", file.to_str().unwrap()]).0, 0);
    assert_eq!(fs::read(own).unwrap(), b"mine");
}

#[test]
fn the_commands_refuse_to_harm_a_save_or_a_game_that_is_running() {
    let (home, post) = (released_profile(), tempfile::tempdir().unwrap());
    let (before, file) =
        (files_of(home.path()), put(post.path(), "out", exported(later_profile().path())));
    assert_eq!(run(home.path(), &["export", home.path().join("save.ron").to_str().unwrap()]).0, 2);
    assert!(
        run(&post.path().join("new"), &["export", "never-written"]).1.contains("nothing in it")
    );
    for work in [short_file(), include_bytes!("../formats/history-v1.jsonl").to_vec()] {
        let path = put(post.path(), "work", &work);
        assert_eq!(
            (run(home.path(), &["export", path.to_str().unwrap()]).0, fs::read(path).unwrap()),
            (2, work)
        );
    }
    let mut running = PlayerFiles::at(home.path());
    running.open();
    let (code, said) = run(home.path(), &["import", file.to_str().unwrap()]);
    assert!(
        code == 2 && said.contains("another copy") && files_of(home.path()) == before,
        "{said}"
    );
}

#[test]
fn a_file_that_is_cut_short_or_changed_is_refused_or_reads_the_same() {
    let file = exported(released_profile().path());
    for at in (0..file.len()).filter(|at| at % 23 == 0 || *at < 200 || at + 400 > file.len()) {
        assert!(Export::decode(&file[..at]).is_err(), "{at}");
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(
            Export::decode(&changed).is_err()
                || Export::decode(&changed).unwrap().encode().unwrap() == file,
            "{at}"
        );
    }
}

#[test]
fn a_file_that_names_another_place_or_holds_a_useless_save_is_refused() {
    let refusal = |version: u32, name: &str, text: &str| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let list = serde_json::json!({"version": version, "files": [name]}).to_string();
        for (name, text) in [("twisted-tower-profile.json", &*list), (name, text)] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        Export::decode(&zip.finish().unwrap().into_inner()).err().map(|why| why.to_string())
    };
    assert_eq!(refusal(1, "sections/a.ron", ""), None);
    for name in
        ["../a.ron", "/a.ron", "sections/../../a.ron", "sections//a.ron", "lock", "sections/a.sh"]
    {
        assert_eq!(refusal(1, name, ""), Some(ExportFault::Damaged.to_string()), "{name}");
    }
    assert_eq!(refusal(2, "save.ron", ""), Some(ExportFault::Newer.to_string()));
    assert_eq!(
        refusal(1, "save.ron", "(version: 99,").unwrap(),
        "its save is from a newer version of the game"
    );
}

#[test]
fn the_sample_of_format_1_opens() {
    let held =
        Export::read("tests/formats/export-v1.ttprofile".as_ref()).unwrap().describe().unwrap();
    assert!(
        held.ends_with("settings, a history of 2 climbs with 1 replay, and 1 room file"),
        "{held}"
    );
}

/// After so many changes, a full disk refuses writes, and a kill stops all.
struct Failing {
    disk: Disk,
    changes_left: Cell<u32>,
    is_killed: bool,
}

impl Failing {
    fn change(&self, needs_room: bool) -> io::Result<&Disk> {
        let left = self.changes_left.replace(self.changes_left.get().saturating_sub(1));
        if left == 0 && (needs_room || self.is_killed) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(&self.disk)
        }
    }
}

impl Storage for Failing {
    fn lock(&mut self) -> io::Result<bool> {
        self.disk.lock()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.disk.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(true)?.write(name, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.change(false)?.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(false)?.remove(name)
    }

    fn names_below(&self, folder: &str) -> Vec<String> {
        self.disk.names_below(folder)
    }
}

/// Whether it is the new one. The save already says which, before the game next opens its files.
fn is_wholly_new(home: &Path, [old, new]: [&Files; 2]) -> bool {
    let is_new = fs::read(home.join("save.ron")).unwrap() == new[Path::new("save.ron")];
    assert_eq!(PlayerFiles::at(home).open().fault, None);
    let mut found = files_of(home);
    // A real kill may leave one in a folder of rooms, where it is hidden from the game.
    found.retain(|name, _| !name.to_string_lossy().contains(".writing-"));
    assert!(found == *if is_new { new } else { old }, "{:?}", found.keys());
    is_new
}

fn copy_of(files: &Files) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| _ = put(home.path(), name.to_str().unwrap(), bytes));
    home
}

#[test]
fn a_full_disk_or_a_kill_at_any_change_leaves_the_old_profile_or_the_new_one_whole() {
    let from = released_profile();
    let (old, new, file) =
        (files_of(later_profile().path()), files_of(from.path()), exported(from.path()));
    for is_killed in [false, true] {
        let outcomes = Vec::from_iter((0..20).map(|changes| {
            let home = copy_of(&old);
            let disk = Disk::at(home.path().into());
            let mut files =
                PlayerFiles::on(Failing { disk, changes_left: changes.into(), is_killed });
            let import = files.begin_import(Export::decode(&file).unwrap());
            let is_done = import.and_then(|it| files.finish_import(it).ok().unwrap()).is_ok();
            drop(files);
            assert!(is_killed || is_done || files_of(home.path()) == old);
            assert_eq!(is_wholly_new(home.path(), [&old, &new]), is_done);
            assert_eq!(files::within(&home.path().join("kept")).len(), usize::from(is_done));
            is_done
        }));
        assert!(outcomes.is_sorted() && !outcomes[5] && outcomes[12], "{outcomes:?}");
    }
}

#[test]
fn the_real_command_killed_at_30_moments_leaves_one_profile_whole() {
    let from = released_profile();
    let (old, new) = (files_of(later_profile().path()), files_of(from.path()));
    let file = put(from.path(), "out", exported(from.path()));
    for moment in 0..30 {
        let home = copy_of(&old);
        let mut import = program(home.path())
            .arg("import")
            .arg(&file)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        while !home.path().join(".new-save.ron").exists() && import.try_wait().unwrap().is_none() {}
        let began = Instant::now();
        while began.elapsed() < Duration::from_micros(moment * moment * 25) {}
        import.kill().unwrap();
        import.wait().unwrap();
        is_wholly_new(home.path(), [&old, &new]);
    }
}

#[test]
fn settings_export_import_and_undo_and_the_game_asks_first() {
    let (from, to) = (released_profile(), later_profile());
    let mut sender = start(from.path(), None);
    sender.settings_mut().place_keys(&Default::default());
    tap(&mut sender, "Up Up Up Enter Up Enter Enter");
    let (file, sent) =
        (from.path().join("downloads/Twisted Tower.ttprofile"), encode_save(sender.profile()));
    let mut game = start(to.path(), None);
    let own = encode_save(game.profile());
    drop_file(&mut game, &file);
    hold(&mut game, &[], 60);
    tap(&mut game, "Enter");
    assert!(encode_save(game.profile()) == own);
    tap(&mut game, "Up Up Up Enter Up Enter Down Enter");
    assert!(game.wanted.is_some());
    drop_file(&mut game, &file);
    hold(&mut game, &[], 60);
    tap(&mut game, "Down Enter");
    hold(&mut game, &[], 2);
    assert!(
        words(&mut game).contains("Imported a save")
            && words(&mut game).contains("The old profile is kept as")
    );
    assert_eq!((game.settings(), game.history().entries()), (sender.settings(), &[][..]));
    assert!(encode_save(game.profile()) == sent);
    tap(&mut game, "Enter Up Up Up Enter Up Enter Down Down Enter");
    hold(&mut game, &[], 60);
    tap(&mut game, "Down Enter");
    hold(&mut game, &[], 2);
    assert!(encode_save(game.profile()) == own && game.settings().music_percent == 10);
    assert_eq!(game.history().entries().len(), 1);
}
