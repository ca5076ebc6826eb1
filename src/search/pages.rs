//! Zeroed memory for tables that are read at random.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

use super::Halt;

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
