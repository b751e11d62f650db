//! Arguments that the compiler knows nothing about, and calls of the standard traits.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::{Hash, Hasher};
use core::hint::black_box;
use gridstep::{Search, Step};

pub use crate::{at_each_capacity, calls, in_bss};

/// Links these functions of a type. A generic one needs arguments, from which to infer its types:
/// `calls! { Walker: new, rewind, moves(_, map, _, _) }`, where each `_` is [`any`] value.
#[macro_export]
macro_rules! calls {
    (@ $type:ty, $name:ident) => { <$type>::$name as *const () };
    (@ $type:ty, $name:ident($($argument:tt),*)) => { <$type>::$name($($crate::calls!(@ $argument)),*) };
    (@ _) => { $crate::opaque::any() };
    (@ $argument:tt) => { $argument };
    ($type:ty: $($name:ident $(($($argument:tt),*))?),+ $(,)?) => {
        $($crate::opaque::keep($crate::calls!(@ $type, $name $(($($argument),*))?));)+
    };
}

/// Calls a function of `<ROWS, COLS>`. Whether a bounds check can be dropped may hang on the capacity.
#[macro_export]
macro_rules! at_each_capacity {
    ($function:ident) => {
        $function::<20, 20>();
        if cfg!(capacities) {
            $function::<32, 32>();
            $function::<1, 3>();
        }
    };
}

/// Puts a new solver in a `static`, which `measure no-panic` expects to find in `.bss`.
#[macro_export]
macro_rules! in_bss {
    ($($solver:ty),+) => {$({
        static mut NEW_SOLVER: $solver = <$solver>::new();
        $crate::opaque::keep(&raw mut NEW_SOLVER);
    })+};
}

/// Any sequence at all.
#[derive(Clone, Copy, Debug)]
pub struct Endless<T>(fn() -> Option<T>);

impl<T> Iterator for Endless<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0()
    }
}

/// Its length need not be true.
impl<T> ExactSizeIterator for Endless<T> {
    fn len(&self) -> usize {
        any()
    }
}

/// Any value at all. For a solver, that is any state that its fields can hold.
pub fn any<T>() -> T {
    // SAFETY: this firmware is never run.
    unsafe { black_box(core::ptr::dangling::<T>()).read() }
}

/// Makes the compiler work a value out.
pub fn keep<T>(value: T) {
    black_box(value);
}

pub fn debug<T: Debug>() {
    keep(<T as Debug>::fmt(any(), any()));
}

pub fn display<T: Display>() {
    keep(<T as Display>::fmt(any(), any()));
}

pub fn clone<T: Clone + Debug>() {
    debug::<T>();
    keep(T::clone(any()));
}

pub fn value<T: Clone + Debug + Eq + Hash>() {
    clone::<T>();
    keep(T::eq(any(), any()));
    T::hash(any(), any::<&mut &mut dyn Hasher>());
}

pub fn ordered<T: Ord>() {
    keep((T::cmp(any(), any()), T::partial_cmp(any(), any())));
}

pub fn error<T: Error>() {
    display::<T>();
    keep(T::source(any()));
}

/// Takes an iterator for its type, which may have no name.
pub fn iterator<I: Iterator>(_: &I) {
    keep((I::next(any()), I::size_hint(any())));
}

pub fn exact_size<I: ExactSizeIterator>(iterator: &I) {
    self::iterator(iterator);
    keep(I::len(any()));
}

/// What every solver has, but for `new`.
pub fn solver<T: Clone + Debug + Default>() {
    clone::<T>();
    keep(T::default());
}

/// All of [`Search`] but `next_command`, which not every solver has.
pub fn search<S: Search<M>, M>() {
    calls! { S: resume, next_step, rewind, end }
}

pub fn search_with_commands<S: Search<M, Step: Into<Step>>, M>() {
    search::<S, M>();
    calls! { S: next_command }
}
