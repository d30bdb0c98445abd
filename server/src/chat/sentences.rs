//! Turning a model's text, as it comes, into whole sentences that a child may be shown.

use judge::village::concern_in;

use super::Failure;

const MOST_CHARS: usize = 200;
const THINKING: [&str; 2] = ["<think>", "</think>"];

#[derive(Default)]
pub struct Sentences {
    /// What may be the start of a tag, until more has come.
    undecided: String,
    is_thinking: bool,
    unfinished: String,
    /// All that has been given out.
    said: String,
    is_full: bool,
}

impl Sentences {
    pub fn has_text(&self) -> bool {
        !self.said.is_empty() || !self.unfinished.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn said(&self) -> &str {
        &self.said
    }

    /// Gives each sentence that the text completes to `show`.
    pub fn push(&mut self, text: &str, show: &mut impl FnMut(&str)) -> Result<(), Failure> {
        for letter in text.chars() {
            self.undecided.push(letter);
            if let Some(tag) = THINKING
                .iter()
                .position(|tag| self.undecided.ends_with(tag))
            {
                self.undecided.clear();
                // Some servers leave out the opening tag.
                if tag == 1 && !self.is_thinking {
                    self.unfinished.clear();
                }
                self.is_thinking = tag == 0;
            }
            let may_be_tag = |start: &str| THINKING.iter().any(|tag| tag.starts_with(start));
            while !may_be_tag(&self.undecided) {
                let letter = self.undecided.remove(0);
                if !self.is_thinking {
                    self.add(letter, show)?;
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, letter: char, show: &mut impl FnMut(&str)) -> Result<(), Failure> {
        let is_space = letter.is_whitespace() || letter.is_control();
        let last = self.unfinished.trim_end_matches(['"', '”', '\'', '’', ')']);
        if letter == '\n' || is_space && last.ends_with(['.', '!', '?', '。', '！', '？', '…', '~'])
        {
            return self.finish(show);
        }
        // Models mark emphasis with stars, which a voice would read out.
        if letter != '*' && !self.is_full && (!is_space || !self.unfinished.is_empty()) {
            self.unfinished.push(if is_space { ' ' } else { letter });
        }
        let room = MOST_CHARS.saturating_sub(self.said.chars().count() + 1);
        if self.unfinished.chars().count() > room {
            // Half a sentence is better than none, but not than a whole one.
            let mut start = std::mem::take(&mut self.unfinished);
            if self.said.is_empty() {
                start.pop();
                self.unfinished =
                    format!("{}…", start.rsplit_once(' ').map_or(&*start, |cut| cut.0));
                self.finish(show)?;
            }
            self.is_full = true;
        }
        Ok(())
    }

    /// Ends the sentence that is under way.
    pub fn finish(&mut self, show: &mut impl FnMut(&str)) -> Result<(), Failure> {
        let sentence = std::mem::take(&mut self.unfinished);
        if sentence.is_empty() {
            return Ok(());
        }
        // With what came before, since a telephone number may be spread over several.
        let all = format!("{} {sentence}", self.said);
        if concern_in(&all).is_some() {
            return Err(Failure::Filtered);
        }
        show(sentence.trim());
        all.trim().clone_into(&mut self.said);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same however the text is cut up.
    fn shown(text: &str) -> (Vec<String>, bool) {
        let read = |pieces: Vec<String>| {
            let (mut sentences, mut shown) = (Sentences::default(), Vec::new());
            let mut show = |sentence: &str| shown.push(sentence.to_owned());
            let mut pieces = pieces.iter();
            let pushed = pieces.try_for_each(|piece| sentences.push(piece, &mut show));
            let is_clean = pushed.and_then(|()| sentences.finish(&mut show)).is_ok();
            (shown, is_clean)
        };
        let whole = read(vec![text.to_owned()]);
        assert_eq!(whole, read(text.chars().map(String::from).collect()));
        whole
    }

    #[test]
    fn thinking_is_left_out_and_markup_stays_as_it_is() {
        let text =
            "<think>a <b> <th. Damn!</think>\n\n**안녕!** <b>1.5 < 2</b>\r\n\"Yes.\" <think>no";
        assert_eq!(shown(text).0, ["안녕!", "<b>1.5 < 2</b>", "\"Yes.\""]);
    }

    #[test]
    fn a_reply_stops_at_what_a_child_should_not_see() {
        for bad in ["You idiot. Bye.", "Ring 010. 1234. 5678."] {
            let (shown, is_clean) = shown(&format!("Hello. {bad}"));
            assert!(shown[0] == "Hello." && !is_clean);
            assert_eq!(concern_in(&shown.join(" ")), None);
        }
    }

    #[test]
    fn a_long_reply_ends_with_a_whole_sentence_if_it_has_one() {
        let (sentences, _) = shown(&"도토리가 좋아요. ".repeat(50));
        assert_eq!(sentences, ["도토리가 좋아요."; 20]);
        for endless in ["word ".repeat(99), "가".repeat(999)] {
            let (sentences, _) = shown(&endless);
            assert!(sentences.len() == 1 && sentences[0].ends_with('…'));
            assert!((190..=MOST_CHARS).contains(&sentences[0].chars().count()));
        }
    }
}
