//! The certificate, which is loaded again whenever it has been renewed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use axum_server::tls_rustls::RustlsConfig;

use crate::error::CommandError;

const CHECK_EVERY: Duration = Duration::from_secs(2);

/// A certificate chain and its key, as PEM.
type Pair = (Vec<u8>, Vec<u8>);

pub async fn load(certificate: PathBuf, key: PathBuf) -> Result<RustlsConfig, CommandError> {
    let mut tried = read(&certificate, &key).await?;
    let config = RustlsConfig::from_pem(tried.0.clone(), tried.1.clone());
    let config = config.await.map_err(CommandError::Tls)?;
    let in_use = config.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            if let Ok(pair) = read(&certificate, &key).await
                && pair != tried
            {
                tried = pair.clone();
                match in_use.reload_from_pem(pair.0, pair.1).await {
                    Ok(()) => tracing::info!("the renewed certificate is in use"),
                    // Perhaps only one of the two files has been written so far.
                    Err(error) => tracing::warn!(%error, "the old certificate stays in use"),
                }
            }
        }
    });
    Ok(config)
}

async fn read(certificate: &Path, key: &Path) -> Result<Pair, CommandError> {
    let unreadable = |path: &Path, error| CommandError::Read(path.to_owned(), error);
    let (chain, secret) = (
        tokio::fs::read(certificate).await,
        tokio::fs::read(key).await,
    );
    Ok((
        chain.map_err(|error| unreadable(certificate, error))?,
        secret.map_err(|error| unreadable(key, error))?,
    ))
}
