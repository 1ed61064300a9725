# Writes Unity's meta files. It cannot make them in an installed package, and ignores an asset without one.
# Source it after common.sh.
# shellcheck shell=bash disable=SC2154

# Prints the meta file of a path in the package, which is the working directory.
meta_of() {
    printf 'fileFormatVersion: 2\nguid: %s\n' "$(guid_of "$1")"
    if [ -d "$1" ]; then
        echo "folderAsset: yes"
        plain_importer DefaultImporter
        return
    fi
    case $1 in
        Plugins/*) plugin_importer ;;
        package.json) plain_importer PackageManifestImporter ;;
        *.asmdef) plain_importer AssemblyDefinitionImporter ;;
        *.cs) plain_importer MonoImporter && echo "  serializedVersion: 2" ;;
        *.md | *.txt) plain_importer TextScriptImporter ;;
        *) plain_importer DefaultImporter ;;
    esac
}

# Projects refer to assets by GUID, so it depends on the path alone and outlasts an upgrade.
guid_of() {
    printf 'com.gridwright.runtime/%s' "$1" | if [ "$system" = macos ]; then md5 -q; else md5sum; fi | cut -c 1-32
}

plain_importer() {
    printf '%s:\n  externalObjects: {}\n' "$1"
}

# Gives the library to the editor and the player of its own system and processor, and to no other.
plugin_importer() {
    local editor player cpu=${processor/arm64/ARM64}
    case $system in
        linux) editor=Linux player=Linux64 ;;
        macos) editor=OSX player=OSXUniversal ;;
        windows) editor=Windows player=Win64 ;;
    esac
    plain_importer PluginImporter
    cat <<META
  serializedVersion: 2
  isPreloaded: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: $cpu
        DefaultValueInitialized: true
        OS: $editor
  - first:
      Standalone: $player
    second:
      enabled: 1
      settings:
        CPU: $cpu
META
}
