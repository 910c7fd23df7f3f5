//! Generates `locale::messages`: a `Label` variant for each English message without variables, and
//! a struct for each with variables. A wrong ID or argument is then a compile error.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::error::{BuildError, BuildResult};

/// The prefix of a language's own helper messages, which only other messages refer to.
const HELPER_PREFIX: &str = "own-";

type Patterns = BTreeMap<String, Pattern<String>>;

/// Fails if a language lacks an English message, unless `allows_partial_translations`.
pub fn generate_source(
    translation_directory: &Path,
    allows_partial_translations: bool,
) -> BuildResult<String> {
    let english = parse_language(&translation_directory.join("en"))?;
    let ids = english.keys().filter(|id| !id.starts_with(HELPER_PREFIX));
    let mut variables_by_id: BTreeMap<_, _> = ids.map(|id| (id, BTreeSet::new())).collect();
    // Another language can select by a variable that is unused in English, such as `$count`.
    for entry in fs::read_dir(translation_directory)? {
        let path = entry?.path();
        let patterns = parse_language(&path)?;
        let mut missing_ids = Vec::new();
        for (&id, variables) in &mut variables_by_id {
            if let Some(pattern) = patterns.get(id) {
                collect_pattern_variables(pattern, &patterns, variables);
            } else {
                missing_ids.push(id.clone());
            }
        }
        if !allows_partial_translations && !missing_ids.is_empty() {
            return Err(BuildError::MissingMessages { path, ids: missing_ids });
        }
    }
    let mut variants = String::new();
    let mut variant_ids = String::new();
    let mut structs = String::new();
    for (id, variables) in variables_by_id {
        let name = to_camel_case(id);
        if variables.is_empty() {
            writeln!(variants, "/// `{id}`\n{name},")?;
            writeln!(variant_ids, "Self::{name} => {id:?},")?;
            continue;
        }
        let (mut fields, mut arguments) = (String::new(), String::new());
        for variable in &variables {
            writeln!(fields, "pub {variable}: Argument<'a>,")?;
            writeln!(arguments, "({variable:?}, self.{variable}),")?;
        }
        writeln!(
            structs,
            "/// `{id}`
            pub struct {name}<'a> {{ {fields} }}
            impl<'a> Message<'a> for {name}<'a> {{
                const ID: &'static str = {id:?};
                fn into_arguments(self) -> FluentArgs<'a> {{ FluentArgs::from_iter([{arguments}]) }}
            }}"
        )?;
    }
    Ok(format!(
        "/// A message without variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
        pub enum Label {{ {variants} }}
        impl Label {{
            pub const fn id(self) -> &'static str {{ match self {{ {variant_ids} }} }}
        }}
        {structs}"
    ))
}

fn parse_language(directory: &Path) -> BuildResult<Patterns> {
    let mut patterns = Patterns::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| BuildError::FluentSyntax { path, errors })?;
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                patterns.insert(message.id.name, pattern);
            }
        }
    }
    Ok(patterns)
}

/// Adds the variables of `pattern`, and of the `patterns` that it refers to, to `variables`.
fn collect_pattern_variables(
    pattern: &Pattern<String>,
    patterns: &Patterns,
    variables: &mut BTreeSet<String>,
) {
    for element in &pattern.elements {
        let inline_expression = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                for variant in variants {
                    collect_pattern_variables(&variant.value, patterns, variables);
                }
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline_expression {
            variables.insert(id.name.clone());
        } else if let InlineExpression::MessageReference { id, .. } = inline_expression
            && let Some(referenced) = patterns.get(&id.name)
        {
            collect_pattern_variables(referenced, patterns, variables);
        }
    }
}

fn to_camel_case(message_id: &str) -> String {
    message_id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
