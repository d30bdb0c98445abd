//! The HTTP client for one other server.

use reqwest::Client;
use reqwest::redirect::Policy;
use url::Url;

use crate::error::CommandError;

pub fn client_for(url: &Url) -> Result<Client, CommandError> {
    // Fails only if it has been done already.
    #[expect(
        deprecated,
        reason = "the other provider would be a second one to compile and ship"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // A child's words go to the server that was named, and to no other.
    let mut builder = Client::builder().redirect(Policy::none());
    if url.scheme() == "http" {
        // It is on this computer or this network, which may have no certificates at all.
        builder = builder.no_proxy().tls_certs_only([]);
    }
    (builder.build()).map_err(|error| CommandError::Chat(format!("{error:?}")))
}
