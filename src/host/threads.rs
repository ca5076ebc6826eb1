//! Numbered tasks on all the cores that a host has, with results that do not depend on timing.

use std::collections::BTreeMap;
use std::io;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, mpsc};
use std::thread::{self, JoinHandle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    /// No thread is ever started.
    One,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the native host has it"))]
    OnePerCore,
    /// More than one, on a system that cannot be asked for its cores.
    AtMost(usize),
}

/// The numbers that are still to be handed out.
struct Queue {
    next: AtomicUsize,
    /// The results of tasks from this number on are not wanted.
    end: AtomicUsize,
}

/// One task of [`Threads::in_order`].
pub struct Task<'a> {
    pub number: usize,
    queue: &'a Queue,
}

impl Queue {
    fn pop(&self) -> Option<Task<'_>> {
        let task = Task { number: self.next.fetch_add(1, Relaxed), queue: self };
        (!task.is_cancelled()).then_some(task)
    }
}

impl Task<'_> {
    /// Whether its result will be thrown away, so that it may as well stop.
    pub fn is_cancelled(&self) -> bool {
        self.number >= self.queue.end.load(Relaxed)
    }

    pub fn cancel_later_ones(&self) {
        self.queue.end.fetch_min(self.number + 1, Relaxed);
    }

    /// Lets the tasks that have started run to their end, and starts no others.
    pub fn postpone_the_rest(&self) {
        self.queue.next.fetch_max(self.queue.end.load(Relaxed), Relaxed);
    }
}

/// Work that may go on beside the session.
pub enum Background<T> {
    Running(JoinHandle<T>),
    Done(T),
}

impl<T> Background<T> {
    pub fn is_finished(&self) -> bool {
        match self {
            Background::Running(thread) => thread.is_finished(),
            Background::Done(_) => true,
        }
    }

    /// Waits for the result. There is none if the work panicked.
    pub fn join(self) -> Option<T> {
        match self {
            Background::Running(thread) => thread.join().ok(),
            Background::Done(result) => Some(result),
        }
    }
}

impl Threads {
    /// How many threads to start beside this one.
    fn helpers(self, tasks: usize) -> usize {
        // Asking for the cores takes longer than one small task, so it is done only when needed, and once.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        match self {
            Threads::OnePerCore if tasks > 1 => tasks.min(*CORES) - 1,
            Threads::AtMost(most) if tasks > 1 => tasks.min(most) - 1,
            _ => 0,
        }
    }

    /// Repeats `step` until it gives `false`, on this thread and on as many others as the tasks are worth. After
    /// each step of any thread, this one calls `goes_on`, and takes no more steps if that gives `false`.
    ///
    /// It is not generic, as threads and channels are much code to compile for each caller.
    fn share(self, tasks: usize, step: &(dyn Fn() -> bool + Sync), goes_on: &mut dyn FnMut() -> bool) {
        let helpers = self.helpers(tasks);
        if helpers == 0 {
            while step() && goes_on() {}
            return;
        }
        let (sender, steps_done) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, helpers) {
                let help = move || while step() && sender.send(()).is_ok() {};
                // Where no more threads are to be had, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            while steps_done.try_recv().is_ok() || step() {
                if !goes_on() {
                    return;
                }
            }
            while steps_done.recv().is_ok() && goes_on() {}
        });
    }

    /// Hands the items to `work` in order, until they run out or it gives `false`.
    pub fn each<I: Iterator + Send>(self, items: I, work: impl Fn(I::Item) -> bool + Sync) {
        let count = items.size_hint().0;
        let items = Mutex::new(items);
        let next = || items.lock().expect("no thread panics in `next`").next();
        self.share(count, &|| next().is_some_and(&work), &mut || true);
    }

    /// Gives the results of the tasks to `take`, in their order and on this thread, until it wants no more.
    pub fn in_order<T: Send, B>(
        self,
        numbers: Range<usize>,
        work: impl Fn(&Task) -> T + Sync,
        mut take: impl FnMut(T) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let queue = Queue { next: numbers.start.into(), end: numbers.end.into() };
        let results = Mutex::new(BTreeMap::new());
        let results = || results.lock().expect("no thread panics while it has the results");
        let work_on_next = || {
            let done = queue.pop().map(|task| (task.number, work(&task)));
            done.map(|(number, result)| results().insert(number, result)).is_some()
        };
        let result_of = |number: usize| results().remove(&number);
        let (mut due, mut flow) = (numbers.start, ControlFlow::Continue(()));
        self.share(numbers.len(), &work_on_next, &mut || {
            while due < queue.end.load(Relaxed)
                && let Some(result) = result_of(due)
            {
                due += 1;
                flow = take(result);
                if flow.is_break() {
                    queue.end.store(0, Relaxed);
                }
            }
            flow.is_continue()
        });
        flow
    }

    /// Gives `take` what `work` makes of each `size` items, in their order and on this thread, until that fails.
    pub fn in_chunks<I: Sync, T: Send, E>(
        self,
        items: &[I],
        size: usize,
        work: impl Fn(&[I]) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let chunks: Vec<&[I]> = items.chunks(size).collect();
        let take = |result| match take(result) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        };
        match self.in_order(0..chunks.len(), |task| work(chunks[task.number]), take) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(error) => Err(error),
        }
    }

    /// Starts `work` on a thread of its own. A host with one thread does it at once.
    pub fn in_background<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<Background<T>> {
        match self {
            Threads::One => Ok(Background::Done(work())),
            _ => thread::Builder::new().spawn(work).map(Background::Running),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(threads: Threads, at_ten: fn(&Task)) -> Vec<usize> {
        let mut taken = Vec::new();
        let work = |task: &Task| {
            if task.number >= 10 {
                at_ten(task);
            }
            task.number
        };
        let _ = threads.in_order(5..100_000, work, |number| {
            taken.push(number);
            ControlFlow::<()>::Continue(())
        });
        taken
    }

    #[test]
    fn results_come_in_order_and_without_gaps_when_the_rest_is_cancelled_or_postponed() {
        for threads in [Threads::One, Threads::OnePerCore, Threads::AtMost(5)] {
            assert_eq!(taken(threads, |task| task.cancel_later_ones()), [5, 6, 7, 8, 9, 10]);
            let started = taken(threads, |task| task.postpone_the_rest());
            assert!((6..1000).contains(&started.len()));
            assert_eq!(started, Vec::from_iter(5..5 + started.len()));
        }
    }
}
