//! Makes a module that a page can stop.
//!
//! A browser cannot interrupt WebAssembly, so an endless loop would freeze the page. This puts a
//! countdown at the start of every loop and function. Each time that it runs out, the module calls
//! the page's watchdog, which throws if the page has been held up for too long.

use anyhow::{Context, Result};
use wasm_encoder::{BlockType, CodeSection, ConstExpr, Encode, GlobalType, RawSection, ValType};
use wasm_encoder::{InstructionSink, Module, SectionId};
use wasmparser::{BinaryReader, FunctionBody, ImportSectionReader, Operator, Parser, Payload};
use wasmparser::{CodeSectionReader, TypeRef};

/// The import that the player's page gives every module.
const WATCHDOG: &str = "watchdog";
/// Between two calls of it.
const STEPS: i32 = 20_000;

/// Nothing is renumbered: the counter is one more global, and the watchdog is already imported.
pub fn add(module: &[u8]) -> Result<Vec<u8>> {
    let (mut guarded, mut watchdog, mut counter) = (Module::new(), None, None);
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let section = BinaryReader::new(&module[range.clone()], range.start);
        match payload {
            Payload::GlobalSection(globals) => {
                counter = Some(globals.count());
                let data = &with_a_counter(section)?;
                guarded.section(&RawSection { id: SectionId::Global.into(), data });
            }
            Payload::CodeSectionStart { .. } => {
                let (counter, watchdog) = counter.zip(watchdog).context("it has no watchdog")?;
                guarded.section(&with_steps(module, section, &step(counter, watchdog))?);
            }
            other => {
                if let Payload::ImportSection(imports) = other {
                    watchdog = index_of_watchdog(imports)?;
                }
                guarded.section(&RawSection { id, data: &module[range] });
            }
        }
    }
    Ok(guarded.finish())
}

fn index_of_watchdog(imports: ImportSectionReader) -> Result<Option<u32>> {
    let imports = imports.into_iter().collect::<Result<Vec<_>, _>>()?;
    let functions = imports.iter().filter(|import| matches!(import.ty, TypeRef::Func(_)));
    Ok((0..).zip(functions).find(|(_, import)| import.name == WATCHDOG).map(|(index, _)| index))
}

fn with_a_counter(mut globals: BinaryReader) -> Result<Vec<u8>> {
    let mut section = Vec::new();
    (globals.read_var_u32()? + 1).encode(&mut section);
    section.extend_from_slice(globals.read_bytes(globals.bytes_remaining())?);
    GlobalType { val_type: ValType::I32, mutable: true, shared: false }.encode(&mut section);
    ConstExpr::i32_const(STEPS).encode(&mut section);
    Ok(section)
}

/// `if counter == 0 { counter = STEPS; watchdog() } counter -= 1`
fn step(counter: u32, watchdog: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut code = InstructionSink::new(&mut bytes);
    code.global_get(counter).i32_eqz().if_(BlockType::Empty);
    code.i32_const(STEPS).global_set(counter).call(watchdog).end();
    code.global_get(counter).i32_const(1).i32_sub().global_set(counter);
    bytes
}

fn with_steps(module: &[u8], functions: BinaryReader, step: &[u8]) -> Result<CodeSection> {
    let mut section = CodeSection::new();
    for function in CodeSectionReader::new(functions)? {
        let function = function?;
        let (mut body, mut copied) = (Vec::new(), function.range().start);
        for place in places_for_steps(&function)? {
            body.extend_from_slice(&module[copied..place]);
            body.extend_from_slice(step);
            copied = place;
        }
        body.extend_from_slice(&module[copied..function.range().end]);
        section.raw(&body);
    }
    Ok(section)
}

fn places_for_steps(function: &FunctionBody) -> Result<Vec<usize>> {
    let mut code = function.get_operators_reader()?;
    let mut places = vec![code.original_position()];
    while !code.eof() {
        // This file is not optimised, and `?` would copy each instruction several times.
        match code.read() {
            Ok(Operator::Loop { .. }) => places.push(code.original_position()),
            Ok(_) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(places)
}
