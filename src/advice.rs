//! The advice that depends on what the user has in front of them: a terminal, a page or a program.

/// How things are done in one front end, for hints and `help`. The default names no key, flag or button.
///
/// ```
/// let advice = cube::Advice { clearing: "Ctrl-L clears the screen", ..Default::default() };
/// let mut session = cube::Session::with_host(cube::Host::default().with_advice(advice));
/// assert_eq!(session.run("clear").remove(0).unwrap_err().remark().hint(), Some("Ctrl-L clears the screen"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// The hint for `clear`, which is no word of the language.
    pub clearing: &'static str,
    /// The hint for a statement that starts with a number, as a line of a numbered list does.
    pub numbering: &'static str,
    /// The sentence of `help` that says how to stop a search.
    pub stopping: &'static str,
    /// Whether there is anything to leave, so that `help` should list `quit`.
    pub can_leave: bool,
    /// Whether it shows the picture of an answer, so that `draw` needs no file.
    pub shows_pictures: bool,
}

impl Advice {
    /// Hints are written where no host is known, so they start with these words.
    pub(crate) const PLAIN: Advice = Advice {
        clearing: "`forget NAME...` removes names",
        numbering: "write `(R U)3`; in a numbered list, leave the numbers out",
        stopping: "It may take long.",
        can_leave: true,
        shows_pictures: false,
    };

    /// This front end's words for a hint, if that is one of the plain ones.
    pub(crate) fn in_place_of(&self, hint: &str) -> Option<&'static str> {
        [(Advice::PLAIN.clearing, self.clearing), (Advice::PLAIN.numbering, self.numbering)]
            .into_iter()
            .find_map(|(plain, own)| (hint == plain).then_some(own))
    }
}

impl Default for Advice {
    fn default() -> Advice {
        Advice::PLAIN
    }
}
