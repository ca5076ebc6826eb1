//! An operator as the 54 stickers that it leaves on a solved cube.

use std::sync::LazyLock;

use super::{Cubicle, Face, Operator, Sticker};

/// The stickers in the order of a facelet string: face by face, row by row.
pub(super) static LAYOUT: LazyLock<[Sticker; 54]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let face = Face::ALL[index / 9];
        let [above, right, below, left] = face.neighbours().map(Some);
        let beside = [[above, None, below][index % 9 / 3], [left, None, right][index % 3]];
        let faces: Vec<Face> = std::iter::once(face).chain(beside.into_iter().flatten()).collect();
        Sticker::on(&faces).expect("neighbouring faces meet")
    })
});

/// For each cubicle, the facelet that lies so many steps clockwise from its principal one. The steps go round
/// more than once, so that a side and a twist need only be added.
static FACELETS: LazyLock<[[u8; 5]; Cubicle::COUNT]> = LazyLock::new(|| {
    let mut facelets = [[0; _]; _];
    for (facelet, sticker) in (0..).zip(*LAYOUT) {
        let steps = facelets[sticker.cubicle.index()].iter_mut().skip(sticker.side.into());
        steps.step_by(sticker.cubicle.sides().into()).for_each(|own| *own = facelet);
    }
    facelets
});

impl Sticker {
    /// Its place in a facelet string.
    pub fn facelet(self) -> usize {
        FACELETS[self.cubicle.index()][usize::from(self.side)].into()
    }
}

/// Why some symbols are not a cube's stickers.
#[derive(Debug, thiserror::Error)]
pub enum FaceletError {
    #[error("a cube has 54 stickers, but this has {0}")]
    Length(usize),
    #[error("the centres of {0:?} and {1:?} are both `{2}`")]
    SameCentres(Face, Face, char),
    #[error("sticker {number} ({face:?}{cell}) is `{1}`, which no centre shows", number = .0 + 1, face = Face::ALL[.0 / 9], cell = .0 % 9 + 1)]
    Stranger(usize, char),
    #[error("there is no such {kind} as `{1}`, which is shown at {0}", kind = .0.kind())]
    NoSuchPiece(Cubicle, String),
    #[error("the {kind} `{2}` is shown twice, at {0} and at {1}", kind = .0.kind())]
    Twice(Cubicle, Cubicle, String),
    #[error("{0} stickers are `{1}`, where a cube has 9 of each colour: {2}")]
    Count(usize, char, Box<FaceletError>),
}

impl Operator {
    /// For each place in a facelet string, where the sticker that starts there goes.
    pub(super) fn facelet_images(&self) -> [u8; 54] {
        let (facelets, layout) = (&*FACELETS, &*LAYOUT);
        std::array::from_fn(|from| {
            let image = self.image(layout[from].cubicle);
            facelets[image.cubicle.index()][usize::from(image.side + layout[from].side)]
        })
    }

    /// Moves what is written on each sticker of a solved cube as this operator does.
    fn rearranged<T: Copy>(&self, labels: [T; 54]) -> [T; 54] {
        let mut moved = labels;
        for (to, label) in self.facelet_images().into_iter().zip(labels) {
            moved[usize::from(to)] = label;
        }
        moved
    }

    /// For each sticker place, where the sticker that is there belongs.
    pub(crate) fn homes(&self) -> [Sticker; 54] {
        self.rearranged(*LAYOUT)
    }

    /// For each sticker place, the face that its colour belongs to.
    pub(crate) fn colours(&self) -> [Face; 54] {
        self.rearranged(std::array::from_fn(|facelet| Face::ALL[facelet / 9]))
    }

    /// The operator that leaves stickers which are read across the unfolded cube, line by line.
    pub(crate) fn from_net(symbols: &[char]) -> Option<Operator> {
        let place = |index: usize| match Face::ALL[index / 9].place_in_net() {
            (column, 1) => 9 + index % 9 / 3 * 12 + column * 3 + index % 3,
            (_, row) => row / 2 * 45 + index % 9,
        };
        Operator::from_facelets(
            &(0..symbols.len())
                .map(|index| symbols.get(place(index.min(53))).copied())
                .collect::<Option<Vec<char>>>()?,
        )
        .ok()
    }

    /// The 54 stickers that this operator leaves on a solved cube, each as the letter of the face that it belongs to.
    /// The order is Kociemba's: the faces U, R, F, D, L and B, each row by row.
    ///
    /// ```
    /// assert!("R".parse::<cube::Operator>()?.facelets().starts_with("UUFUUFUUFRRRRRRRRR"));
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn facelets(&self) -> String {
        let letters = self.colours().map(|face| face.letter() as u8);
        String::from_utf8(letters.into()).expect("the letters are ASCII")
    }

    /// The operator that leaves these stickers: face letters, or any six symbols named by their centres.
    pub(crate) fn from_facelets(symbols: &[char]) -> Result<Operator, FaceletError> {
        let symbols: &[char; 54] = symbols.try_into().map_err(|_| FaceletError::Length(symbols.len()))?;
        let colours = read_colours(symbols)?;
        read_pieces(symbols, &colours).map_err(|fault| {
            let count = |index: usize| colours.iter().filter(|&&colour| colour == colours[index]).count();
            match (0..54).find(|&index| count(index) > 9) {
                Some(index) => FaceletError::Count(count(index), symbols[index], Box::new(fault)),
                None => fault,
            }
        })
    }
}

fn read_colours(symbols: &[char; 54]) -> Result<Vec<Face>, FaceletError> {
    let centres = Face::ALL.map(|face| symbols[face as usize * 9 + 4]);
    // Letter case counts only where it tells two centres apart.
    let ignore_case = first_twins(centres.map(|centre| centre.to_ascii_uppercase())).is_none();
    if let Some((first, second)) = first_twins(centres) {
        return Err(FaceletError::SameCentres(Face::ALL[first], Face::ALL[second], centres[first]));
    }
    let lettered: Option<Vec<Face>> = centres.into_iter().map(Face::from_letter).collect();
    let faces = lettered.filter(|_| ignore_case).unwrap_or(Face::ALL.to_vec());
    let colour = |(index, &symbol): (usize, &char)| {
        let matches =
            |centre: &char| *centre == symbol || ignore_case && centre.eq_ignore_ascii_case(&symbol);
        centres
            .iter()
            .position(matches)
            .map(|centre| faces[centre])
            .ok_or(FaceletError::Stranger(index, symbol))
    };
    symbols.iter().enumerate().map(colour).collect()
}

fn first_twins(centres: [char; 6]) -> Option<(usize, usize)> {
    (1..6).find_map(|second| {
        Some((centres[..second].iter().position(|&first| first == centres[second])?, second))
    })
}

fn read_pieces(symbols: &[char; 54], colours: &[Face]) -> Result<Operator, FaceletError> {
    let mut images: [Option<Sticker>; Cubicle::COUNT] = [None; Cubicle::COUNT];
    for place in Cubicle::all() {
        let facelets = (0..place.sides()).map(|side| place.sticker(side).facelet());
        let shown: Vec<Face> = facelets.clone().map(|index| colours[index]).collect();
        let spelling = || facelets.clone().map(|index| symbols[index]).collect();
        // A corner with the right colours in the wrong direction is a mirror image, and no piece.
        let home = Sticker::on(&shown).filter(|home| home.faces().eq(shown.iter().copied()));
        let home = home.ok_or_else(|| FaceletError::NoSuchPiece(place, spelling()))?;
        if let Some(other) = images[home.cubicle.index()].replace(place.sticker(place.sides() - home.side)) {
            return Err(FaceletError::Twice(other.cubicle, place, spelling()));
        }
    }
    Ok(Operator::from_fn(|piece| images[piece.index()].expect("26 distinct pieces fill 26 places")))
}
