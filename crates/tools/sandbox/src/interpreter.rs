//! Runs a module's `main` once, with no import that reaches the system.
//!
//! The module tells what happens as records, which `common/src/engine/web/judging.rs` writes.

use wasmi::{
    Caller, CompilationMode, Config, Engine, Error, Extern, ExternType, Linker, Memory, Store,
    StoreLimits, StoreLimitsBuilder, TrapCode, Val,
};

/// About as many instructions. Time would depend on how busy the computer is.
const FUEL_FOR_A_FRAME: u64 = 100_000_000;
const FUEL_FOR_A_REPLAY: u64 = 5_000_000_000;
pub const MOST_MEGABYTES: usize = 128;
const MOST_RECORD_BYTES: usize = 16_000_000;
/// Enough that a function which calls itself fills the game's own stack first.
const DEEPEST_CALL: usize = 100_000;
const INTERPRETERS_STACK_BYTES: usize = 32_000_000;
/// The name under which a module asks for the functions of the page's scripts.
const PAGE: &str = "page";

pub struct Execution {
    /// Each is a kind, a space and a text.
    pub records: Vec<String>,
    pub ending: Ending,
}

pub enum Ending {
    Returned,
    OutOfFuel,
    /// A panic, `exit`, or no more memory.
    Aborted,
    /// Such as a full stack.
    Failed,
}

struct Host {
    records: Vec<String>,
    record_bytes: usize,
    fuel_used: u64,
    limits: StoreLimits,
}

pub fn load(bytes: &[u8]) -> Result<wasmi::Module, Error> {
    let mut config = Config::default();
    // Most of a module is the lab, which the judge never calls.
    config.compilation_mode(CompilationMode::Lazy).consume_fuel(true).ignore_custom_sections(true);
    config.set_max_recursion_depth(DEEPEST_CALL).set_max_stack_height(INTERPRETERS_STACK_BYTES);
    wasmi::Module::new(&Engine::new(&config), bytes)
}

/// The module is given `texts`, and then plays.
pub fn run(module: &wasmi::Module, texts: &[&str]) -> Execution {
    let limits = StoreLimitsBuilder::new().memory_size(MOST_MEGABYTES * 1_000_000).build();
    let host = Host { records: Vec::new(), record_bytes: 0, fuel_used: 0, limits };
    let mut store = Store::new(module.engine(), host);
    store.limiter(|host| &mut host.limits);
    let ending = match call_main(&mut store, module, texts).map_err(|error| error.as_trap_code()) {
        Ok(()) => Ending::Returned,
        Err(Some(TrapCode::OutOfFuel)) => Ending::OutOfFuel,
        Err(Some(TrapCode::UnreachableCodeReached)) => Ending::Aborted,
        Err(_) => Ending::Failed,
    };
    Execution { records: store.into_data().records, ending }
}

fn call_main(store: &mut Store<Host>, module: &wasmi::Module, texts: &[&str]) -> Result<(), Error> {
    store.set_fuel(FUEL_FOR_A_FRAME)?;
    let instance = linker(module)?.instantiate_and_start(&mut *store, module)?;
    let room_for_text = instance.get_typed_func::<u32, u32>(&*store, "room_for_text")?;
    let memory = memory_of(instance.get_export(&*store, "memory"))?;
    for text in texts {
        let start = room_for_text.call(&mut *store, text.len() as u32)?;
        memory.write(&mut *store, start as usize, text.as_bytes())?;
    }
    instance.get_typed_func::<(), ()>(&*store, "start_judging")?.call(&mut *store, ())?;
    instance.get_typed_func::<(i32, i32), i32>(&*store, "main")?.call(store, (0, 0))?;
    Ok(())
}

/// All but two of the page's functions do nothing.
fn linker(module: &wasmi::Module) -> Result<Linker<Host>, Error> {
    let mut linker = Linker::new(module.engine());
    linker.allow_shadowing(true);
    for import in module.imports() {
        if let ExternType::Func(signature) = import.ty() {
            let zeros: Vec<_> =
                signature.results().iter().copied().map(Val::default_for_ty).collect();
            linker.func_new(PAGE, import.name(), signature.clone(), move |_, _, results| {
                results.clone_from_slice(&zeros);
                Ok(())
            })?;
        }
    }
    linker.func_wrap(PAGE, "answer", take_record)?.func_wrap(PAGE, "attempt", attempt)?;
    Ok(linker)
}

/// A record ends a frame, so the next one gets fresh fuel.
fn take_record(mut caller: Caller<Host>, start: u32, length: u32) -> Result<(), Error> {
    let memory = memory_of(caller.get_export("memory"))?.data(&caller);
    let bytes = memory.get(start as usize..).and_then(|rest| rest.get(..length as usize));
    let record = String::from_utf8_lossy(bytes.ok_or(TrapCode::MemoryOutOfBounds)?).into_owned();
    let fuel_left = caller.get_fuel()?;

    let host = caller.data_mut();
    host.fuel_used += FUEL_FOR_A_FRAME - fuel_left;
    host.record_bytes += record.len();
    host.records.push(record);
    if host.fuel_used > FUEL_FOR_A_REPLAY || host.record_bytes > MOST_RECORD_BYTES {
        return Err(TrapCode::OutOfFuel.into());
    }
    caller.set_fuel(FUEL_FOR_A_FRAME)
}

/// In a page this catches a panic. Here a panic ends the run.
fn attempt(mut caller: Caller<Host>, code: u32) -> Result<u32, Error> {
    let run_code = caller.get_export("run_code").and_then(Extern::into_func);
    let run_code = run_code.ok_or(TrapCode::BadSignature)?.typed::<u32, ()>(&caller)?;
    run_code.call(&mut caller, code).map(|()| true.into())
}

fn memory_of(export: Option<Extern>) -> Result<Memory, TrapCode> {
    export.and_then(Extern::into_memory).ok_or(TrapCode::MemoryOutOfBounds)
}
