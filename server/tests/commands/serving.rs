//! How the commands and a running server get along.

use crate::support::{Home, games_in, wait_for};

const SOME_LINK: &str = "0707070707070707070707070707070707070707";

fn key_in(link: &str) -> &str {
    link.trim().rsplit_once("/?key=").unwrap().1
}

#[test]
fn link_prints_the_same_link_until_a_new_one_is_asked_for() {
    let home = Home::new();
    assert!(!home.run(&["link"]).is_ok && !home.path("games.db").exists());
    let server = home.serve(&[]);
    let link = home.run(&["link"]).out;
    let old_key = key_in(&link);
    assert_eq!(
        link,
        format!("http://127.0.0.1:{}/?key={old_key}\n", server.port)
    );
    drop(server);

    let server = home.serve(&["--home-url", "https://kim.example.org"]);
    assert_eq!(
        home.run(&["link"]).out,
        format!("https://kim.example.org/?key={old_key}\n")
    );
    let new_link = home.run(&["link", "--new"]).out;
    let follow = |key| server.get(&format!("/?key={key}"));
    assert!(follow(old_key).contains(" 403 ") && follow(key_in(&new_link)).contains(" 303 "));
    assert!(!home.read("log").unwrap().contains(old_key));
}

#[test]
fn a_second_server_is_refused_but_the_commands_are_not() {
    let home = Home::with_games(1);
    let first = home.serve(&[]);
    let second = home.run(&[]);
    assert!(!second.is_ok && second.errors.contains("already running"));
    assert!(
        second.errors.contains(&format!(":{}", first.port)) && !second.errors.contains("--addr")
    );
    assert!(home.run(&["import", "games.json"]).is_ok && home.run(&["backup", "b.db"]).is_ok);
    drop(first);
    home.serve(&[]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_second_double_click_only_opens_the_keyed_link() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let browser = home.path("xdg-open");
    std::fs::write(&browser, "#!/bin/sh\necho \"$1\" >opened\n").unwrap();
    std::fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();
    let _first = home.serve(&[]);
    let second = home
        .command(&["--open"])
        .env("PATH", home.path(""))
        .status();
    assert!(second.unwrap().success());
    let opened = wait_for(|| home.read("opened").filter(|link| link.ends_with('\n')));
    assert_eq!(opened, home.run(&["link"]).out);
}

#[test]
fn cargo_leptos_has_a_database_of_its_own() {
    let home = Home::with_games(1);
    let mut import = home.command(&["import", "games.json"]);
    let import = import
        .env_remove("TABLEGAME_DATABASE")
        .env("LEPTOS_BIN_DIR", "server");
    assert!(import.output().unwrap().status.success());
    assert!(home.path("target/watch/tablegame.db").exists());
}

#[test]
fn export_writes_its_own_file_but_never_over_a_database() {
    let home = Home::with_games(2);
    let written = home.run(&["export", "--output", "우리 집.json"]);
    assert_eq!(
        (written.is_ok, &*written.out, &*written.errors),
        (true, "", "")
    );
    assert_eq!(
        home.read("우리 집.json").unwrap(),
        home.run(&["export"]).out
    );
    assert!(!home.run(&["export", "--output", "games.db"]).is_ok);
    assert_eq!(games_in(&home.run(&["export"]).out), 2);
}

#[test]
fn on_a_public_site_the_commands_say_when_a_book_is_nobodys() {
    use sha2::Digest;

    let home = Home::with_games(1);
    drop(home.serve(&["--public-url", "http://games.test"]));
    for command in [&["export"][..], &["import", "games.json"]] {
        assert!(home.run(command).errors.contains("no visitor can open"));
    }
    assert!(!home.run(&["link"]).is_ok);

    let check = sha2::Sha256::digest(hex::decode(SOME_LINK).unwrap());
    let book = format!("--book={SOME_LINK}{}", hex::encode(&check[30..]));
    let export = home.run(&["export", &book]);
    assert!(
        !export.is_ok && export.out.is_empty() && export.errors.contains("no book with that link")
    );
    assert!(
        home.run(&["import", "games.json", &book])
            .errors
            .contains("does not exist")
    );
    assert_eq!(games_in(&home.run(&["export", &book]).out), 1);
}

#[test]
fn link_does_not_upgrade_a_database_that_an_older_server_may_be_using() {
    let (home, released) = (
        Home::new(),
        include_bytes!("../../../store/tests/golden/schema-4.db"),
    );
    std::fs::write(home.path("games.db"), released).unwrap();
    assert!(home.run(&["link"]).errors.contains("start the server once"));
    assert_eq!(std::fs::read(home.path("games.db")).unwrap(), released);
}
