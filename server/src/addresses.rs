//! Which of this machine's addresses a tablet on the same network can reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Parts of the names of adapters that lead into containers, virtual machines and VPNs.
const VIRTUAL: [&str; 16] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "wsl",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zerotier",
    "vpn",
    "bridge",
];
const WIRELESS: [&str; 5] = ["wl", "wi-fi", "wifi", "무선", "en0"];

/// The addresses at which other devices may find a server bound to `bound`, likeliest first.
pub fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    if bound.ip().is_loopback() {
        return Vec::new();
    }
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let candidates = interfaces
        .into_iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if interface.is_oper_up() => Some((interface.name, ip)),
            _ => None,
        });
    let ranked = rank(candidates.collect()).into_iter();
    ranked.map(|ip| (ip, bound.port()).into()).collect()
}

fn rank(mut candidates: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    candidates.retain(|(_, ip)| !ip.is_loopback() && !ip.is_link_local());
    candidates.sort_by_cached_key(|(name, ip)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|part| name.contains(part));
        let is_wireless = WIRELESS.iter().any(|start| name.starts_with(start));
        let is_home_range = ip.octets().starts_with(&[192, 168]);
        (is_virtual, !ip.is_private(), !is_wireless, !is_home_range)
    });
    candidates.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(adapters: &[(&str, &str)]) -> Vec<String> {
        let parse = |&(name, ip): &(&str, &str)| (name.to_owned(), ip.parse().unwrap());
        let ranked = rank(adapters.iter().map(parse).collect());
        ranked.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn wifi_comes_before_cables_and_virtual_adapters() {
        let windows = [
            ("vEthernet (WSL)", "172.22.16.1"),
            ("VMware Network Adapter VMnet8", "192.168.56.1"),
            ("이더넷", "192.168.0.7"),
            ("Loopback Pseudo-Interface 1", "127.0.0.1"),
            ("Bluetooth", "169.254.3.9"),
            ("Wi-Fi", "172.30.1.25"),
        ];
        let expected = ["172.30.1.25", "192.168.0.7", "192.168.56.1", "172.22.16.1"];
        assert_eq!(ranked(&windows), expected);

        let linux = [("docker0", "172.17.0.1"), ("wlp2s0", "10.0.0.4")];
        assert_eq!(ranked(&linux), ["10.0.0.4", "172.17.0.1"]);
    }

    #[test]
    fn a_server_bound_to_one_address_offers_only_that() {
        let one: SocketAddr = "192.168.0.7:3000".parse().unwrap();
        assert_eq!(reachable(one), [one]);
        assert_eq!(reachable("127.0.0.1:3000".parse().unwrap()), []);
    }
}
