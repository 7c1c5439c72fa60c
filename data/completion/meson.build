completion_file = files('game-of-life-cli.bash')
install_data(completion_file,
  rename: 'game-of-life-cli',
  install_dir: datadir / 'bash-completion/completions',
)
