//! Zeroed memory for tables that are read at random.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::watch::Halt;

/// A slice on huge pages where the system has them, which saves a page walk on nearly every lookup.
pub struct Pages<T>(MmapMut, PhantomData<T>);

impl<T: Pod> Pages<T> {
    pub fn zeroed(len: usize) -> Result<Pages<T>, Halt> {
        let bytes = len * size_of::<T>();
        let memory = MmapMut::map_anon(bytes).map_err(|_| Halt::NoMemory(bytes))?;
        // Only advice: ordinary pages work too.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Pages(memory, PhantomData))
    }
}

impl Pages<u64> {
    /// The words, for several threads to change at once.
    #[allow(unsafe_code)]
    pub fn shared(&mut self) -> &[AtomicU64] {
        // SAFETY: `AtomicU64` has the size and the valid bits of `u64`, a page is aligned for it, and the
        // exclusive borrow keeps every other access away.
        unsafe { std::slice::from_raw_parts(self.as_mut_ptr().cast(), self.len()) }
    }
}

/// Starts to bring an item into the cache, where the processor has an instruction for that.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(items: &[T], place: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction, which is only a hint and never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch(
            items.as_ptr().wrapping_add(place).cast(),
            std::arch::x86_64::_MM_HINT_T0,
        );
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
