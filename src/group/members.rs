//! Every member of a small group, and what can be seen by looking through them.

use std::collections::{BTreeMap, HashMap};

use num_bigint::BigUint;

use super::guard::Guard;
use super::{Group, Keys, Quotient};
use crate::puzzle::Permutation;
use crate::watch::{Halt, Watcher};

/// The most members that are listed.
pub const MOST_MEMBERS: usize = 100_000;

/// Some members that have one order, such as a conjugacy class.
#[derive(Clone, Debug)]
pub struct MemberCount<P> {
    pub count: BigUint,
    pub order: BigUint,
    /// This is one of them.
    pub member: P,
}

/// The end of a word: a power of one generator, after the word of an earlier member.
#[derive(Clone, Copy)]
struct WordEnd {
    earlier: usize,
    generator: usize,
    power: i64,
}

pub struct Members<'a, P> {
    group: &'a Quotient<P>,
    /// The identity is first, and the others follow by their distance from it.
    pub list: Vec<P>,
    /// The identity has none.
    endings: Vec<Option<WordEnd>>,
    keys: Keys<P>,
    /// The place in the list of the member with each key.
    numbers: HashMap<P, usize>,
}

impl<P: Permutation> Quotient<P> {
    pub fn is_small(&self) -> bool {
        self.order() <= MOST_MEMBERS.into()
    }

    /// The members of a small group, as words in some `generators` of it.
    pub fn members(&self, generators: &[P], watcher: &dyn Watcher) -> Result<Members<'_, P>, Halt> {
        let (puzzle, keys) = (self.whole.puzzle(), Keys::of_group(&self.normal));
        let order = usize::try_from(self.order()).map_err(|_| Halt::GroupTooLarge)?;
        let (mut list, mut endings) = (vec![P::identity(puzzle)], vec![None]);
        let mut numbers = HashMap::from([(keys.of(&list[0]), 0)]);
        let both_ways = |(number, own): (usize, &P)| [(number, 1, own.clone()), (number, -1, own.inverse())];
        let (steps, mut from) = (Vec::from_iter(generators.iter().enumerate().flat_map(both_ways)), 0);
        while list.len() < order {
            Guard::of(watcher).check(puzzle, 2 * list.len())?;
            for &(generator, power, ref step) in &steps {
                let next = list[from].then(step);
                if *numbers.entry(keys.of(&next)).or_insert(list.len()) == list.len() {
                    list.push(next);
                    endings.push(Some(match endings[from] {
                        Some(own @ WordEnd { .. }) if own.generator == generator => {
                            WordEnd { power: own.power + power, ..own }
                        }
                        _ => WordEnd { earlier: from, generator, power },
                    }));
                }
            }
            from += 1;
        }
        Ok(Members { group: self, list, endings, keys, numbers })
    }
}

impl<P: Permutation> Members<'_, P> {
    /// The place in the list of any member of the group.
    pub fn number(&self, member: &P) -> usize {
        self.numbers[&self.keys.of(member)]
    }

    /// The generators of a word for `member`, each by its number and with its power.
    pub fn word(&self, member: &P) -> Vec<(usize, i64)> {
        let endings =
            std::iter::successors(self.endings[self.number(member)], |own| self.endings[own.earlier]);
        let mut word = Vec::from_iter(endings.map(|own| (own.generator, own.power)));
        word.reverse();
        word
    }

    /// The number of the product of each member with `next`.
    pub fn times(&self, next: &P) -> Vec<usize> {
        self.list.iter().map(|own| self.number(&own.then(next))).collect()
    }

    /// For each member A, the number of `A B` for each member B.
    pub fn table(&self) -> Vec<Vec<usize>> {
        let row = |first: &P| self.list.iter().map(|second| self.number(&first.then(second))).collect();
        self.list.iter().map(row).collect()
    }

    /// The conjugacy classes, by rising order and then by size.
    pub fn classes(&self, watcher: &dyn Watcher) -> Result<Vec<MemberCount<P>>, Halt> {
        let (mut is_seen, mut classes) = (vec![false; self.list.len()], Vec::new());
        for (first, member) in self.list.iter().enumerate() {
            let (mut waiting, mut count) = (vec![first], 0usize);
            while let Some(number) = waiting.pop() {
                if !std::mem::replace(&mut is_seen[number], true) {
                    watcher.check()?;
                    count += 1;
                    let conjugates =
                        self.group.generators().iter().map(|by| self.list[number].conjugated(by));
                    waiting.extend(conjugates.map(|conjugate| self.number(&conjugate)));
                }
            }
            if count > 0 {
                classes.push(MemberCount {
                    count: count.into(),
                    order: self.group.order_of(member),
                    member: member.clone(),
                });
            }
        }
        classes.sort_by(|one, other| (&one.order, &one.count).cmp(&(&other.order, &other.count)));
        Ok(classes)
    }

    /// How many members have each order, by rising order.
    pub fn orders(&self, watcher: &dyn Watcher) -> Result<Vec<MemberCount<P>>, Halt> {
        let mut orders = BTreeMap::new();
        for class in self.classes(watcher)? {
            orders
                .entry(class.order.clone())
                .and_modify(|all: &mut MemberCount<P>| all.count += &class.count)
                .or_insert(class);
        }
        Ok(orders.into_values().collect())
    }

    /// The members of each coset `H A`, where H is a `subgroup`. That is the first.
    pub fn cosets(&self, subgroup: &Group<P>) -> Vec<Vec<&P>> {
        let (keys, mut numbers, mut cosets) = (Keys::of_group(subgroup), HashMap::new(), Vec::new());
        for member in &self.list {
            let number = *numbers.entry(keys.of(member)).or_insert(cosets.len());
            cosets.resize_with(numbers.len(), Vec::new);
            cosets[number].push(member);
        }
        cosets
    }

    /// Each member S for which `[S: from]` is `to`.
    pub fn conjugators<'b>(&'b self, from: &'b Group<P>, to: &'b Group<P>) -> impl Iterator<Item = &'b P> {
        let are_as_large = from.order() == to.order();
        // Then `S' B S` lies in `from` for each generator B of `to`.
        let fits = move |setup: &&P| {
            are_as_large && to.generators().iter().all(|own| from.contains(&own.conjugated(setup)))
        };
        self.list.iter().filter(fits)
    }
}
