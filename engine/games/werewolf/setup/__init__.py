"""Before the first night: the lobby, the guide, the deal, and what newcomers are taught."""
