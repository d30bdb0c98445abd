//! A book as CSV, one row to a seat.

use futures::{StreamExt, TryStreamExt, stream};
use judge::{Contest, Histogram, Level, Measure};
use store::{Book, StoredGame, StoredSeat};

use super::Chunks;

/// Without this mark, Excel reads Korean in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const COLUMNS: [&str; 12] = [
    "id",
    "game",
    "started_utc",
    "seconds",
    "head_starts",
    "chosen_seed",
    "seat",
    "player",
    "name_as_typed",
    "bot",
    "rank",
    "score",
];

/// These columns follow the games' own, so that those stay where formulas expect them.
const MARKS: [&str; 8] = [
    "counted",
    "won",
    "left",
    "finished_early",
    "gentle",
    "no_moves",
    "date_corrected",
    "taken_back",
];

pub fn csv(book: &Book) -> Chunks {
    let mut headings = COLUMNS.map(str::to_owned).to_vec();
    for measure in judge::measures() {
        match measure {
            Measure::Counter(name) => headings.push(name.to_owned()),
            Measure::Histogram(name) => {
                headings.extend(["median", "least"].map(|statistic| format!("{statistic}_{name}")));
            }
        }
    }
    headings.extend(MARKS.map(str::to_owned));
    let rows = |entry: StoredGame| {
        entry
            .seats
            .iter()
            .map(|seat| line(&cells(&entry, seat)))
            .collect()
    };
    stream::iter([Ok(BYTE_ORDER_MARK.to_owned() + &line(&headings))])
        .chain(book.all_entries().map_ok(rows))
        .boxed()
}

fn cells(entry: &StoredGame, seat: &StoredSeat) -> Vec<String> {
    let (occupant, result) = (&seat.occupant, &seat.result);
    let started = jiff::Timestamp::from_millisecond(entry.started_at);
    let mut cells = vec![
        entry.id.clone(),
        entry.game.clone(),
        started.map_or_else(|_| String::new(), |time| time.strftime("%F %T").to_string()),
        (entry.duration / 1_000).to_string(),
        entry.has_head_starts.to_string(),
        entry.seed_chosen.to_string(),
        occupant.seat.to_string(),
        as_text(seat.player.as_deref().unwrap_or_default()),
        as_text(occupant.name.as_deref().unwrap_or_default()),
        occupant.bot.map_or("", Level::id).to_owned(),
        seat.rank.map(|rank| rank.to_string()).unwrap_or_default(),
        result.score.to_string(),
    ];
    let number = |value: Option<u32>| value.map(|value| value.to_string()).unwrap_or_default();
    for measure in judge::measures() {
        match measure {
            Measure::Counter(name) => cells.push(number(result.counters.get(name).copied())),
            Measure::Histogram(name) => {
                let histogram = result.histograms.get(name);
                cells.push(number(histogram.and_then(Histogram::median)));
                cells.push(number(histogram.and_then(Histogram::least)));
            }
        }
    }
    let marks: [bool; MARKS.len()] = [
        entry.contest == Contest::Ranked,
        seat.has_won,
        seat.has_left,
        entry.was_finished_early,
        entry.contest == Contest::Gentle,
        entry.contest == Contest::Unplayed,
        entry.is_date_corrected,
        entry.taken_back,
    ];
    cells.extend(marks.map(|mark| mark.to_string()));
    cells
}

/// Escapes a name, since spreadsheets run a cell that begins like a formula. Where the list
/// separator is a semicolon, a cell also begins after each of those.
fn as_text(name: &str) -> String {
    let escape = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.split_inclusive(';').map(escape).collect()
}

fn line(cells: &[String]) -> String {
    let mut builder = csv::WriterBuilder::new();
    let builder = builder
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(256);
    let mut writer = builder.from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells);
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::{as_text, line};

    #[test]
    fn a_name_is_never_a_formula_and_never_two_cells() {
        let names = ["=1+1", " @SUM(A1)", "＋82", "a;=b", "Jo-Jo", "하늘, \"별\""];
        assert_eq!(
            line(&names.map(as_text)),
            "'=1+1,' @SUM(A1),'＋82,a;'=b,Jo-Jo,\"하늘, \"\"별\"\"\"\r\n"
        );
    }
}
