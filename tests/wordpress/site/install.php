<?php
// Usage: php install.php ORIGIN
define( 'WP_INSTALLING', true );
define( 'WP_SITEURL', $argv[1] );
require __DIR__ . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

const PASSWORD = 'only-for-this-test';

wp_install( 'Test', 'admin', 'admin@example.com', false, '', PASSWORD );
wp_insert_user(
	array(
		'user_login' => 'author',
		'user_pass'  => PASSWORD,
		'role'       => 'author',
		// The editor's welcome guide would fetch a picture from wordpress.org.
		'meta_input' => array(
			'wp_persisted_preferences' => array(
				'core/edit-post' => array( 'welcomeGuide' => false ),
				'_modified'      => gmdate( 'c' ),
			),
		),
	)
);
