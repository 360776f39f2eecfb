//! The command line.

use std::path::PathBuf;

use actix_web::http::Uri;
use clap::{Args, Parser, Subcommand, ValueEnum};
use tracing::level_filters::LevelFilter;

use crate::limits::{Deadlines, Memory};
use crate::membership::{Name, Role};

/// Shares a campaign's spell library between Foundry worlds.
///
/// With no command it serves, and prints a pairing code until the first world has paired.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub serve: ServeOptions,
    /// A SQLite file, a sqlite: URL or a postgres:// URL [default: a file in your data folder]
    #[arg(long, global = true, value_name = "URL", env = "SCRIPTORIUM_DATABASE", hide_env_values = true)]
    pub database: Option<String>,
}

/// What the program is to do.
#[derive(Subcommand)]
pub enum Command {
    /// Serve every library in the database
    Serve(ServeOptions),
    /// Print a code that pairs one world within 10 minutes, creating the library if need be
    Invite {
        /// The library's name
        library: Name,
        /// What the world may do
        #[arg(long, default_value = "editor")]
        role: Role,
    },
    /// List the worlds that have paired
    #[command(alias = "list")]
    Worlds {
        /// Only those of this library
        library: Option<Name>,
    },
    /// End a world's access. What it wrote stays
    Revoke {
        /// The library's name
        library: Name,
        /// The world's id or name, as `worlds` lists them
        world: String,
    },
    /// Copy a SQLite database to a new file, even while it is served
    Backup {
        /// Where to write the copy
        file: PathBuf,
    },
    /// Write a library's entries as a file that a world or a server can import
    Export {
        /// The library's name
        library: Name,
        /// A new file to write [default: standard output]
        file: Option<PathBuf>,
        /// Put the entries' pictures in the file too
        #[arg(long)]
        pictures: bool,
    },
    /// Add an exported file's entries to a library, creating the library if need be
    Import {
        /// The library's name
        library: Name,
        /// A file exported by a world or a server
        file: PathBuf,
        /// Also replace the entries that differ or were removed. Their history is kept
        #[arg(long)]
        replace: bool,
    },
}

/// How to serve.
#[derive(Debug, Clone, Args)]
pub struct ServeOptions {
    /// The address and port to listen on. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", env = "SCRIPTORIUM_BIND", default_value = "127.0.0.1:30100")]
    pub bind: String,
    /// Serve under this path, for a proxy that passes it on
    #[arg(long, value_name = "PATH", env = "SCRIPTORIUM_PREFIX", default_value = "/", value_parser = prefix)]
    pub prefix: String,
    /// Let only these Foundry addresses call the server from a browser [default: any]
    #[arg(long, value_name = "ORIGIN", env = "SCRIPTORIUM_ALLOW_ORIGIN")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub allow_origin: Vec<String>,
    /// Serve HTTPS with this certificate chain, in PEM form
    #[arg(long, value_name = "FILE", env = "SCRIPTORIUM_TLS_CERT", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,
    /// The certificate's private key, in PEM form
    #[arg(long, value_name = "FILE", env = "SCRIPTORIUM_TLS_KEY", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,
    /// off, error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", env = "SCRIPTORIUM_LOG_LEVEL", default_value = "info")]
    pub log_level: LevelFilter,
    /// The form of the log, which goes to standard error
    #[arg(long, value_name = "FORMAT", env = "SCRIPTORIUM_LOG_FORMAT", default_value = "text")]
    pub log_format: LogFormat,
    #[arg(skip)]
    pub deadlines: Deadlines,
    #[arg(skip)]
    pub memory: Memory,
}

/// The form of a line of the log.
#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Empty, or with a slash before each part and none at the end.
fn prefix(text: &str) -> Result<String, &'static str> {
    if !text.chars().all(|letter| letter.is_ascii_alphanumeric() || "/-_.~".contains(letter)) {
        return Err("a prefix is a path such as /scriptorium");
    }
    Ok(text.split('/').filter(|part| !part.is_empty()).flat_map(|part| ["/", part]).collect())
}

/// As a browser sends it, from an address as its address bar shows it.
fn origin(text: &str) -> Result<String, &'static str> {
    const EXPECTED: &str = "an origin is an address such as https://foundry.example.org";
    let uri: Uri = text.trim().to_lowercase().parse().map_err(|_| EXPECTED)?;
    match (uri.scheme_str(), uri.host(), uri.port_u16()) {
        (Some(scheme @ "http"), Some(host), None | Some(80))
        | (Some(scheme @ "https"), Some(host), None | Some(443)) => Ok(format!("{scheme}://{host}")),
        (Some(scheme @ ("http" | "https")), Some(host), Some(port)) => {
            Ok(format!("{scheme}://{host}:{port}"))
        }
        _ => Err(EXPECTED),
    }
}
