//! The clap definition of the command line. Each help text is a message ID, which
//! `localized_parser` formats. A flag is named after its field unless `long` is explicit.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::format::text;
use crate::generate::{DigitSelection, Preset, RequestBuilder, SeedSource};
use crate::locale::{DIVISION_SYMBOLS, Label, MULTIPLICATION_SYMBOLS, Numerals, PaperSize};
use crate::puzzle::{Cell, Level, Number, Op, OpSet, Technique};
use crate::roster::SupportKind;
use crate::worksheet::{AnswerMode, ExerciseKind, PUZZLES_PER_PAGE_CHOICES};

#[derive(Parser)]
#[command(name = "cagewise", version, about = Label::CommandCagewise.id())]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(id = "file", value_name = "FILE", help = Label::HelpFile.id())]
    pub input_path: Option<PathBuf>,
    #[arg(id = "lang", long = "lang", global = true, value_name = "TAG", help = Label::HelpLang.id())]
    pub language_tag: Option<String>,
    #[arg(id = "times", long = "times", global = true, value_name = "SIGN", value_parser = build_symbol_parser(MULTIPLICATION_SYMBOLS, Op::Multiply), help = Label::HelpTimes.id())]
    pub multiplication_symbol: Option<char>,
    #[arg(id = "divided_by", long = "divided-by", global = true, value_name = "SIGN", value_parser = build_symbol_parser(DIVISION_SYMBOLS, Op::Divide), help = Label::HelpDividedBy.id())]
    pub division_symbol: Option<char>,
    #[arg(long, global = true, value_parser = build_enum_parser::<Numerals>(), ignore_case = true, help = Label::HelpNumerals.id())]
    pub numerals: Option<Numerals>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = Label::CommandSolve.id())]
    Solve(InputArgs),
    #[command(about = Label::CommandExplain.id())]
    Explain(ExplainArgs),
    #[command(about = Label::CommandHint.id())]
    Hint {
        #[command(flatten)]
        input_args: InputArgs,
        #[arg(id = "about", long = "about", value_name = "SQUARE", value_parser = parse_cell, help = Label::HelpAbout.id())]
        target_cell: Option<Cell>,
    },
    #[command(about = Label::CommandRate.id())]
    Rate(InputArgs),
    #[command(about = Label::CommandConvert.id())]
    Convert {
        #[arg(id = "input", value_name = "INPUT", help = Label::HelpInput.id())]
        input_path: PathBuf,
        #[arg(id = "to", long = "to", value_name = "FORM", value_parser = build_enum_parser::<OutputFormat>(), ignore_case = true, help = Label::HelpTo.id())]
        output_format: OutputFormat,
    },
    #[command(about = Label::CommandGenerate.id())]
    Generate {
        #[command(flatten)]
        generate_args: GenerateArgs,
        #[arg(id = "to", long = "to", value_name = "FORM", value_parser = build_enum_parser::<OutputFormat>(), ignore_case = true, default_value = "json", help = Label::HelpTo.id())]
        output_format: OutputFormat,
    },
    #[command(about = Label::CommandWorksheet.id())]
    Worksheet(Box<WorksheetArgs>),
    #[command(about = Label::CommandPicture.id())]
    Picture {
        #[arg(id = "input", value_name = "INPUT", help = Label::HelpInput.id())]
        input_path: PathBuf,
        #[arg(id = "output", short = 'o', long = "output", value_name = "FILE.png", help = Label::HelpOutput.id())]
        output_path: PathBuf,
        #[arg(id = "step", long = "step", value_name = "N", help = Label::HelpStep.id())]
        step_number: Option<usize>,
    },
    #[command(about = Label::CommandCompletions.id())]
    Completions {
        #[arg(ignore_case = true, help = Label::HelpShell.id())]
        shell: clap_complete::Shell,
    },
    #[command(about = Label::CommandLessons.id())]
    Lessons {
        #[arg(id = "json", long = "json", help = Label::HelpJson.id())]
        is_json: bool,
    },
}

impl Command {
    /// Whether an error that ends the command is also written to standard output as JSON.
    pub fn has_json_output(&self) -> bool {
        match self {
            Self::Solve(input_args) | Self::Rate(input_args) | Self::Hint { input_args, .. } => {
                input_args.is_json
            }
            Self::Explain(args) => args.input_args.is_json,
            Self::Convert { output_format, .. } | Self::Generate { output_format, .. } => {
                *output_format == OutputFormat::Json
            }
            Self::Worksheet(args) => args.is_json,
            Self::Lessons { is_json } => *is_json,
            Self::Picture { .. } | Self::Completions { .. } => false,
        }
    }
}

#[derive(Args)]
pub struct WorksheetArgs {
    #[arg(id = "input", conflicts_with_all = ["preset", "size", "level", "ops", "focus", "max_cage", "max_target", "tables", "digits", "hide_ops", "daily", "ramp", "lesson"], value_name = "INPUT", help = Label::HelpInput.id())]
    pub input_path: Option<PathBuf>,
    #[command(flatten)]
    pub generate_args: GenerateArgs,
    #[arg(id = "ramp", long = "ramp", help = Label::HelpRamp.id())]
    pub is_ramp: bool,
    #[arg(id = "lesson", long = "lesson", value_name = "ID", conflicts_with = "GenerateArgs", help = Label::HelpLesson.id())]
    pub lesson_id_or_path: Option<PathBuf>,
    #[command(flatten)]
    pub class_list_args: ClassListArgs,
    #[arg(id = "all_different", long = "all-different", help = Label::HelpAllDifferent.id())]
    pub is_all_different: bool,
    #[arg(id = "output", short = 'o', long = "output", value_name = "FILE.pdf", help = Label::HelpOutput.id())]
    pub output_path: PathBuf,
    #[arg(long, help = Label::HelpTitle.id())]
    pub title: Option<String>,
    #[arg(id = "second_lang", long = "second-lang", value_name = "TAG", help = Label::HelpSecondLang.id())]
    pub second_language_tag: Option<String>,
    #[arg(id = "paper", long = "paper", value_parser = build_enum_parser::<PaperSize>(), ignore_case = true, value_name = "PAPER", help = Label::HelpPaper.id())]
    pub paper_size: Option<PaperSize>,
    #[arg(id = "per_page", long = "per-page", value_name = "K", value_parser = PossibleValuesParser::new(PUZZLES_PER_PAGE_CHOICES.map(|count| count.to_string())).try_map(|count| count.parse::<usize>()), help = Label::HelpPerPage.id())]
    pub puzzles_per_page: Option<usize>,
    #[arg(id = "large_print", long = "large-print", help = Label::HelpLargePrint.id())]
    pub is_large_print: bool,
    #[arg(id = "answers", long = "answers", value_parser = build_enum_parser::<AnswerMode>(), ignore_case = true, default_value = "key", value_name = "ANSWERS", help = Label::HelpAnswers.id())]
    pub answer_mode: AnswerMode,
    #[arg(id = "support", long = "support", value_name = "HELP", value_parser = build_enum_parser::<SupportKind>(), ignore_case = true, default_value = "none", help = Label::HelpSupport.id())]
    pub support_kind: SupportKind,
    #[arg(id = "task", long = "task", value_parser = build_enum_parser::<ExerciseKind>(), ignore_case = true, default_value = "solve", value_name = "TASK", help = Label::HelpTask.id())]
    pub exercise_kind: ExerciseKind,
    #[arg(id = "double_sided", long = "double-sided", help = Label::HelpDoubleSided.id())]
    pub is_double_sided: bool,
    #[arg(id = "no_rules", long = "no-rules", help = Label::HelpNoRules.id())]
    pub omits_rules: bool,
    #[arg(id = "no_codes", long = "no-codes", help = Label::HelpNoCodes.id())]
    pub omits_codes: bool,
    #[arg(id = "address", long = "address", value_name = "URL", help = Label::HelpAddress.id())]
    pub base_url: Option<String>,
    #[arg(id = "json", long = "json", help = Label::HelpJson.id())]
    pub is_json: bool,
}

#[derive(Args)]
pub struct ClassListArgs {
    #[arg(id = "class", long = "class", value_name = "ROSTER", help = Label::HelpClass.id())]
    pub class_list_path: Option<PathBuf>,
    #[arg(id = "name_column", long = "name-column", value_name = "HEADING|NUMBER", requires = "class", help = Label::HelpNameColumn.id())]
    pub name_columns: Vec<String>,
    #[arg(id = "sheet", long = "sheet", value_name = "NAME", requires = "class", help = Label::HelpSheet.id())]
    pub sheet_name: Option<String>,
}

#[derive(Args)]
pub struct InputArgs {
    #[arg(id = "input", value_name = "INPUT", help = Label::HelpInput.id())]
    pub input_path: PathBuf,
    #[arg(id = "json", long = "json", help = Label::HelpJson.id())]
    pub is_json: bool,
}

#[derive(Args)]
pub struct ExplainArgs {
    #[command(flatten)]
    pub input_args: InputArgs,
    #[arg(id = "why", long = "why", value_name = "SQUARE", value_parser = parse_cell, help = Label::HelpWhy.id())]
    pub target_cell: Option<Cell>,
    #[arg(id = "not", long = "not", value_name = "DIGIT", requires = "why", allow_negative_numbers = true, help = Label::HelpNot.id())]
    pub eliminated_value: Option<Number>,
    #[arg(id = "key_steps", long = "key-steps", conflicts_with = "why", help = Label::HelpKeySteps.id())]
    pub shows_key_steps_only: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    #[arg(long, value_parser = build_enum_parser::<Preset>(), ignore_case = true, help = Label::HelpPreset.id())]
    pub preset: Option<Preset>,
    #[arg(id = "size", long = "size", value_name = "N", help = Label::HelpSize.id())]
    pub grid_size: Option<usize>,
    #[arg(long, value_parser = build_enum_parser::<Level>(), ignore_case = true, help = Label::HelpLevel.id())]
    pub level: Option<Level>,
    #[arg(long, value_name = "SIGNS", value_parser = parse_ops, allow_hyphen_values = true, help = Label::HelpOps.id())]
    pub ops: Option<OpSet>,
    #[arg(id = "focus", long = "focus", value_name = "TECHNIQUE", value_parser = build_enum_parser::<Technique>(), ignore_case = true, help = Label::HelpFocus.id())]
    pub focus_technique: Option<Technique>,
    #[arg(id = "max_cage", long = "max-cage", value_name = "K", help = Label::HelpMaxCage.id())]
    pub max_cage_size: Option<usize>,
    #[arg(long, value_name = "NUMBER", help = Label::HelpMaxTarget.id())]
    pub max_target: Option<Number>,
    #[arg(id = "tables", long = "tables", value_name = "LIST", value_parser = parse_number_list, help = Label::HelpTables.id())]
    pub multiplication_tables: Option<NumberList>,
    #[arg(long, value_name = "LIST", value_parser = parse_number_list, allow_hyphen_values = true, help = Label::HelpDigits.id())]
    pub digits: Option<NumberList>,
    #[arg(id = "hide_ops", long = "hide-ops", help = Label::HelpHideOps.id())]
    pub hides_ops: bool,
    #[arg(id = "count", long = "count", value_name = "K", help = Label::HelpCount.id())]
    pub puzzle_count: Option<usize>,
    #[arg(long, value_name = "S", help = Label::HelpSeed.id())]
    pub seed: Option<u64>,
    #[arg(long, value_name = "DATE", conflicts_with_all = [
        "preset", "level", "ops", "focus", "max_cage", "max_target", "tables", "digits", "hide_ops", "seed",
    ], help = Label::HelpDaily.id())]
    pub daily: Option<Option<Date>>,
}

impl GenerateArgs {
    pub fn to_request_builder(&self) -> RequestBuilder {
        RequestBuilder {
            preset: self.preset,
            size: self.grid_size,
            digits: self.digits.clone().map(DigitSelection::List),
            level: self.level,
            focus: Some(self.focus_technique),
            ops: self.ops,
            max_cage_size: self.max_cage_size,
            max_target: self.max_target,
            multiplication_tables: self.multiplication_tables.clone(),
            hides_ops: Some(self.hides_ops),
            ..RequestBuilder::default()
        }
    }

    pub fn to_seed_source(&self) -> SeedSource {
        match (self.daily, self.seed) {
            (Some(date), _) => SeedSource::Daily(date),
            (None, Some(seed)) => SeedSource::Fixed(seed),
            (None, None) => SeedSource::Random,
        }
    }
}

/// A list in a single argument. Without the alias, clap would treat `Vec` as a repeated argument.
pub type NumberList = Vec<Number>;

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum OutputFormat {
    Json,
    Text,
    Keen,
    Code,
}

#[derive(Debug, thiserror::Error)]
enum ArgumentValueError {
    #[error("expected a symbol for {0:?}")]
    OperatorSymbol(Op),
    #[error("expected a cell name such as B2")]
    CellName,
    #[error("{0:?} is not an arithmetic operator")]
    Operator(char),
    #[error("expected a list of integers")]
    NumberList,
}

/// Parses the variant names of `T`, and exposes them to clap as the possible values.
fn build_enum_parser<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray
        + Into<&'static str>
        + std::str::FromStr<Err = strum::ParseError>
        + Copy
        + Send
        + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into()))
        .try_map(|name| name.parse())
}

/// Parses one of the two `symbols` for `op`. Any other symbol for `op` gives `symbols[0]`.
fn build_symbol_parser(
    symbols: [char; 2],
    op: Op,
) -> impl Fn(&str) -> Result<char, ArgumentValueError> + Clone {
    move |argument| match argument.parse() {
        Ok('.') if op == Op::Multiply => Ok(symbols[1]),
        Ok(symbol) if Op::from_symbol(symbol) == Some(op) => {
            Ok(if symbols.contains(&symbol) { symbol } else { symbols[0] })
        }
        _ => Err(ArgumentValueError::OperatorSymbol(op)),
    }
}

fn parse_cell(cell_name: &str) -> Result<Cell, ArgumentValueError> {
    Cell::from_name(cell_name).ok_or(ArgumentValueError::CellName)
}

fn parse_ops(argument: &str) -> Result<OpSet, ArgumentValueError> {
    let symbols = argument.chars().filter(|&symbol| symbol != ',' && symbol != ' ');
    symbols
        .map(|symbol| match Op::from_symbol(symbol) {
            Some(op) if OpSet::ARITHMETIC.contains(op) => Ok(op),
            _ => Err(ArgumentValueError::Operator(symbol)),
        })
        .collect()
}

fn parse_number_list(argument: &str) -> Result<NumberList, ArgumentValueError> {
    text::parse_numbers(argument).ok_or(ArgumentValueError::NumberList)
}
