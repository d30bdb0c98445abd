//! Getting the games back.

use crate::support::{Home, games_in, wait_for};

const GAMES: u32 = 20;
const GOLDEN_EXPORT: &str = include_str!("../../../store/tests/golden/export-1.json");

/// A book that has been served once, and so has a daily copy. Gives that copy's path too.
fn home_with_a_copy() -> (Home, String) {
    let home = Home::with_games(GAMES);
    let _server = home.serve(&[]);
    let copy = wait_for(|| std::fs::read_dir(home.path("backups")).ok()?.next());
    let name = copy.unwrap().file_name().into_string().unwrap();
    (home, format!("backups{}{name}", std::path::MAIN_SEPARATOR))
}

fn damage(home: &Home, change: impl FnOnce(&mut [u8], usize)) {
    let mut bytes = std::fs::read(home.path("games.db")).unwrap();
    let in_a_record = bytes.windows(6).rposition(|text| text == b"\"ring\"");
    change(&mut bytes, in_a_record.unwrap());
    std::fs::write(home.path("games.db"), bytes).unwrap();
}

fn zero_a_block(bytes: &mut [u8], at: usize) {
    bytes[at / 4096 * 4096..][..4096].fill(0);
}

fn change_a_byte(bytes: &mut [u8], at: usize) {
    bytes[at + 1] = b'k';
}

#[test]
fn every_command_saves_what_is_readable_names_the_rest_and_points_to_the_copy() {
    for change in [zero_a_block, change_a_byte] {
        let (home, copy) = home_with_a_copy();
        home.run(&["export", "--output", "book.json"]);
        damage(&home, change);

        let export = home.run(&["export"]);
        let (saved, named) = (
            games_in(&export.out),
            export.errors.matches("\n  game ").count(),
        );
        assert!(
            (1..=3).contains(&named) && saved + named == GAMES as usize,
            "{saved} {named}"
        );
        assert!(export.out.contains(r#""unreadable":["#));
        let to_file = home.run(&["export", "--output", "book.json"]);
        assert_eq!(games_in(&home.read("book.json").unwrap()), GAMES as usize);
        assert_eq!(games_in(&home.read("book.json.rescued").unwrap()), saved);
        for outcome in [export, to_file, home.run(&["backup", "backup.db"])] {
            assert!(
                !outcome.is_ok && outcome.errors.contains(&copy),
                "{}",
                outcome.errors
            );
            assert!(outcome.errors.contains("damaged") && outcome.errors.contains("손상"));
        }
        let import = home.run(&["import", "backup.db", "--database", "sqlite://new.db"]);
        assert!(import.out.contains(&format!("games added: {saved},")));
    }
}

#[test]
fn the_server_says_how_to_repair_damage_and_those_steps_lose_nothing() {
    for change in [zero_a_block, change_a_byte] {
        let (home, copy) = home_with_a_copy();
        damage(&home, change);
        // Four games that the daily copy does not have.
        std::fs::write(home.path("later.json"), GOLDEN_EXPORT).unwrap();
        assert!(home.run(&["import", "later.json"]).is_ok);
        let server = home.serve(&[]);
        let log = home.logged("손상");
        assert!(log.contains(&copy) && log.contains("\n  game "), "{log}");
        wait_for(|| {
            server
                .get("/records")
                .contains("file is damaged")
                .then_some(())
        });
        drop(server);

        std::fs::rename(home.path("games.db"), home.path("damaged.db")).unwrap();
        let server = home.serve(&[]);
        assert!(server.get("/records").contains("Get the games back"));
        assert!(server.send("POST", "/records/recover").contains(" 303 "));
        assert!(!server.get("/records").contains("Get the games back"));
        let export = home.run(&["export"]);
        assert!(export.is_ok && games_in(&export.out) == GAMES as usize + 4);
    }
}

#[test]
fn a_database_that_has_gone_is_not_replaced_in_silence() {
    let (home, copy) = home_with_a_copy();
    let key = || {
        home.run(&["link"])
            .out
            .split_once("key=")
            .unwrap()
            .1
            .to_owned()
    };
    let old_key = key();
    std::fs::remove_file(home.path("games.db")).unwrap();
    assert!(home.run(&["export"]).errors.contains(&copy));
    drop(home.serve(&[]));
    let server = home.serve(&[]);
    let log = home.logged("was missing");
    assert_eq!(key(), old_key);
    assert!(server.get("/records").contains("file was missing"));
    let (_, kept) = log.split_once("tablegame import \"").unwrap();
    let import = home.run(&["import", kept.split('"').next().unwrap()]);
    assert!(import.out.contains("games added: 20,"));
    assert!(!server.get("/records").contains("file was missing"));
}

#[test]
fn a_file_that_is_no_database_is_left_alone() {
    let home = Home::new();
    let letter = "Dear Gran, we played Halli Galli today.\n".repeat(9);
    std::fs::write(home.path("games.db"), &letter).unwrap();
    let refusal = home.run(&[]);
    assert!(!refusal.is_ok && refusal.errors.contains("not a database"));
    assert!(refusal.errors.contains("기록 파일이 아니에요"));
    assert_eq!(home.read("games.db").unwrap(), letter);
}

#[test]
fn a_database_too_damaged_to_serve_is_rescued_all_the_same() {
    let (home, copy) = home_with_a_copy();
    damage(&home, |bytes, _| {
        let setting = bytes.windows(7).position(|text| text == b"has_tls");
        zero_a_block(bytes, setting.unwrap());
    });
    let refusal = home.run(&[]);
    assert!(
        !refusal.is_ok && refusal.errors.contains(&copy),
        "{}",
        refusal.errors
    );
    let (_, rescued) = refusal.errors.split_once("could be read is in ").unwrap();
    let rescued = format!("--database=sqlite://{}", rescued.lines().next().unwrap());
    assert_eq!(
        games_in(&home.run(&["export", &rescued]).out),
        GAMES as usize
    );
}

#[test]
fn golden_exports_come_back_out_as_they_went_in() {
    for golden in [
        GOLDEN_EXPORT,
        include_str!("../../../store/tests/golden/export-1-merges-and-dates.json"),
        include_str!("../../../store/tests/golden/export-1-people.json"),
    ] {
        let home = Home::new();
        std::fs::write(home.path("golden.json"), golden).unwrap();
        assert!(home.run(&["import", "golden.json"]).is_ok);
        let mut export = home.run(&["export"]).out;
        // An export from before there were people comes back with its players as people too.
        if !golden.contains("\"people\"") {
            let start = export.find("\n],\"people\":[\n{").unwrap();
            let length = export[start + 1..].find("\n]").unwrap();
            export.replace_range(start..=start + length, "");
        }
        assert_eq!(export, golden);
    }
}

#[test]
fn the_book_says_how_to_repair_it_even_when_its_first_page_is_damaged() {
    let (home, _) = home_with_a_copy();
    damage(&home, |bytes, _| {
        let summary = bytes.windows(6).rposition(|text| text == b"\"seal\"");
        zero_a_block(bytes, summary.unwrap());
    });
    let server = home.serve(&[]);
    home.logged("손상");
    let page = server.get("/records");
    assert!(page.contains(" 503 ") && page.contains("move this file to another folder"));
}
